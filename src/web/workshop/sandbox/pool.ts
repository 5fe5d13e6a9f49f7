/** Python takes seconds to start and over 100 MB to keep, so its sandboxes are reused while the workshop is open. */

import type { Language } from "../../../client/workshop/versions.ts";
import { signal } from "../../ui/signal.ts";
import { Sandbox } from "./sandbox.ts";

/** Once the workshop has closed, an idle sandbox waits this long, which is enough for a rematch to take it. */
const LINGER_MS = 5000;

export const isStartingPython = signal(false);

const idle: Promise<Sandbox>[] = [];
let [inUse, starting] = [0, 0];
let isWorkshopOpen = false;

function startPython(): Promise<Sandbox> {
  isStartingPython.set(++starting > 0);
  return Sandbox.open(true).finally(() => isStartingPython.set(--starting > 0));
}

function closeIdle(): void {
  for (const opening of idle.splice(0))
    opening.then(
      (sandbox) => sandbox.close(),
      () => {},
    );
}

/** Returns a function to call when the workshop closes. Nothing that a link's code left behind outlasts that. */
export function openPool(): () => void {
  isWorkshopOpen = true;
  return () => {
    isWorkshopOpen = false;
    closeIdle();
  };
}

/** Has the language ready for the next program. */
export async function readyFor(language: Language): Promise<void> {
  if (language !== "python") return;
  if (idle.length + inUse + starting === 0) idle.push(startPython());
  const [opening] = idle;
  await opening?.catch((error) => {
    if (idle[0] === opening) idle.shift();
    throw error;
  });
}

/** A sandbox, and the way to give it back. */
export async function borrow(language: Language): Promise<{ sandbox: Sandbox; giveBack(): void }> {
  const isPython = language === "python";
  const sandbox = await (isPython ? (idle.shift() ?? startPython()) : Sandbox.open(false));
  inUse += Number(isPython);
  const giveBack = (): void => {
    inUse -= Number(isPython);
    if (isPython && sandbox.isReusable) idle.push(Promise.resolve(sandbox));
    else sandbox.close();
    setTimeout(() => isWorkshopOpen || closeIdle(), LINGER_MS);
  };
  return { sandbox, giveBack };
}
