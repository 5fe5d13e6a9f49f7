import { type ReactNode, useId } from "react";
import { Icon } from "./icon.tsx";

interface DialogProps {
  readonly title: string;
  readonly children: ReactNode;
  /** `answer` is the value of the button that closed it. */
  onClose(answer: string): void;
}

function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Any submit button of a `<form method="dialog">` closes it, and gives the focus back to where it was. */
export function Dialog({ title, children, onClose }: DialogProps): ReactNode {
  const heading = useId();
  return (
    <dialog
      ref={showModal}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      <form method="dialog" className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="submit" className="quiet" aria-label="Close">
          <Icon name="close" />
        </button>
      </form>
      <div className="stack">{children}</div>
    </dialog>
  );
}
