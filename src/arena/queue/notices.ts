/** How long to wait before repeating a notice. */
const QUIET_MS = 60_000;

/** Passes on the notices of a long wait, but each only now and then. */
export function rarely(notify: (message: string) => void): (message: string) => void {
  const said = new Map<string, number>();
  return (message) => {
    if (Date.now() < (said.get(message) ?? 0) + QUIET_MS) return;
    said.set(message, Date.now());
    notify(message);
  };
}
