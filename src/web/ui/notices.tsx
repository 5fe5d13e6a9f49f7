import type { ReactNode } from "react";
import type { Result } from "../../core/result.ts";
import { Icon } from "./icon.tsx";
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

export async function notifyIfRefused(action: Promise<Result<unknown>> | undefined): Promise<void> {
  const result = await action;
  if (result && !result.ok) notify(result.message);
}

export function Notices(): ReactNode {
  return (
    <div role="alert">
      {useSignal(notices).map(({ text, action }) => (
        <div className="notice" key={text}>
          <p>{text}</p>
          {action && (
            <button type="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button
            type="button"
            className="quiet"
            aria-label="Dismiss"
            onClick={() => notices.set(without(text))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
