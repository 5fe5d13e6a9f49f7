import type { ChangeEvent, ReactNode } from "react";
import { Icon } from "./icon.tsx";

interface FileButtonProps {
  readonly children: string;
  readonly multiple?: boolean;
  onChoose(files: readonly File[]): void;
}

export function FileButton({ children, multiple, onChoose }: FileButtonProps): ReactNode {
  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const files = [...(target.files ?? [])];
    // Without this, choosing the same file again would fire no change event.
    target.value = "";
    onChoose(files);
  };
  return (
    <label className="button">
      <Icon name="import" />
      {children}
      <input className="visually-hidden" type="file" multiple={multiple} onChange={choose} />
    </label>
  );
}
