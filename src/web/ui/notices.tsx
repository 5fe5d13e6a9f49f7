import type { ReactNode } from "react";
import type { Answer } from "../../client/actions/action.ts";
import { Button } from "./button.tsx";
import { signal, useSignal } from "./signal.ts";

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

const notices = signal<readonly Notice[]>([]);

function without(text: string): Notice[] {
  return notices.get().filter((notice) => notice.text !== text);
}

/** Shows a notice that does not stop play. It stays until it is dismissed. */
export function notify(text: string, action?: Notice["action"]): void {
  notices.set([...without(text), { text, action }]);
}

/** The notice of the last request that was refused. */
let refusal = "";

/** Removes the last refusal's notice. Call it when the refusal may be out of date. */
export function dismissRefusal(): void {
  notices.set(without(refusal));
}

/** Shows why something failed. It goes at the next refusal, or with the page that it is about. */
export function notifyRefusal(text: string): void {
  dismissRefusal();
  refusal = text;
  notify(text);
}

/** Shows why a request was refused, until another request has been answered. */
export async function notifyIfRefused(request: Promise<Answer>): Promise<void> {
  const result = await request;
  if (!result || result.ok) dismissRefusal();
  else notifyRefusal(result.message);
}

export function Notices(): ReactNode {
  return (
    <div role="alert">
      {useSignal(notices).map(({ text, action }) => (
        <div className="notice" key={text}>
          <p>{text}</p>
          {action && <Button onPress={action.run}>{action.label}</Button>}
          <Button
            className="quiet"
            icon="close"
            aria-label="Dismiss"
            onPress={() => notices.set(without(text))}
          />
        </div>
      ))}
    </div>
  );
}
