import type { ReactNode } from "react";
import { signal, useSignal } from "./signal.ts";

/** More than the longest salvo's worth, so that no line is removed before it has been spoken. */
const LINES_KEPT = 100;

const spoken = signal<readonly { readonly id: number; readonly text: string }[]>([]);
let linesSaid = 0;

/** Announces lines to screen readers. Each line is a new element, so the same words twice are spoken twice. */
export function announce(...lines: readonly string[]): void {
  const added = lines.filter(Boolean).map((text) => ({ id: linesSaid++, text }));
  if (added.length > 0) spoken.set([...spoken.get(), ...added].slice(-LINES_KEPT));
}

/** Empties the region, so that the next person at the device cannot read what the last was told. */
export function clearAnnouncements(): void {
  spoken.set([]);
}

export function Announcer(): ReactNode {
  return (
    <div className="visually-hidden" role="log" aria-live="polite" aria-label="Announcements">
      {useSignal(spoken).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
