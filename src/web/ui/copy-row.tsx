import { type ReactNode, type RefObject, useState } from "react";
import { Button } from "./button.tsx";

interface CopyRowProps {
  readonly label: string;
  /** The box that shows the text. */
  readonly box: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** For the device's own way of sharing, if it has one. */
  readonly share: ShareData;
}

export function CopyRow({ label, box, share }: CopyRowProps): ReactNode {
  const [report, setReport] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(box.current?.value ?? "");
      setReport("Copied.");
    } catch {
      // Plain HTTP has no Clipboard API, but can still copy a selection.
      box.current?.select();
      setReport(document.execCommand("copy") ? "Copied." : "It is selected, ready to copy.");
    }
  };
  return (
    <div className="row">
      <Button className="primary" icon="link" onPress={copy}>
        {label}
      </Button>
      {"share" in navigator && <Button onPress={() => navigator.share(share).catch(() => {})}>Share</Button>}
      <p role="status">{report}</p>
    </div>
  );
}
