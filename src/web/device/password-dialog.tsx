/** Asks for a server's password, over whichever page needs it. */
import { type ReactNode, useId, useState } from "react";
import type { PasswordQuestion } from "../../client/device.ts";
import { Dialog } from "../ui/dialog.tsx";
import { askInOverlay } from "../ui/overlay.tsx";

interface PasswordProps extends PasswordQuestion {
  answer(password: string | undefined): void;
}

function PasswordDialog({ text, mistake, answer }: PasswordProps): ReactNode {
  const id = useId();
  const [password, setPassword] = useState("");
  return (
    <Dialog title="Server password" onClose={(button) => answer(button === "send" ? password : undefined)}>
      <p>{text}</p>
      <form method="dialog" className="stack">
        <div className="field">
          <label htmlFor={id}>Password</label>
          <input
            id={id}
            type="password"
            autoComplete="current-password"
            autoFocus
            required
            aria-invalid={mistake !== undefined}
            aria-describedby={`${id}-help`}
            onChange={({ target }) => setPassword(target.value)}
          />
          <p id={`${id}-help`} className={mistake ? "refusal" : "help"}>
            {mistake ?? "This browser will remember it."}
          </p>
        </div>
        <button type="submit" className="primary" value="send">
          Continue
        </button>
      </form>
    </Dialog>
  );
}

export function askPassword(question: PasswordQuestion): Promise<string | undefined> {
  return askInOverlay<string>((answer) => <PasswordDialog {...question} answer={answer} />);
}
