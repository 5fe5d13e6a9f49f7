import { type ReactNode, useCallback, useId } from "react";
import { Icon } from "./icon.tsx";

/** Pixels by which a second tap may miss the first. */
const FINGER = 30;

interface DialogProps {
  readonly title: string;
  readonly children: ReactNode;
  /** For a question: the button that asked it. */
  readonly opener?: Element | null;
  /** `answer` is the value of the button that closed it. */
  onClose(answer: string): void;
}

/** Moves a dialog to the far edge of the window if an answer lies where a second tap on `opener` would land. */
function keepClear(dialog: HTMLDialogElement, opener: Element): void {
  const { top, bottom } = opener.getBoundingClientRect();
  const answers = (dialog.lastElementChild as Element).getBoundingClientRect();
  if (answers.top < bottom + FINGER && answers.bottom > top - FINGER)
    dialog.dataset.edge = top + bottom < innerHeight ? "bottom" : "top";
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Any submit button of a `<form method="dialog">` closes it, and gives the focus back to where it was. */
export function Dialog({ title, children, opener, onClose }: DialogProps): ReactNode {
  const heading = useId();
  const showModal = useCallback(
    (dialog: HTMLDialogElement | null) => {
      dialog?.showModal();
      if (dialog && opener) keepClear(dialog, opener);
    },
    [opener],
  );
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
