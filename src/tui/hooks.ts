import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { messageOf } from "../core/result.ts";
import type { Size } from "./io/display.ts";
import type { Binding, Layer } from "./io/keyboard.ts";
import type { Shell } from "./shell.ts";

/** How long a highlight lasts: long enough to notice, and shorter than a move. */
const FLASH_MS = 180;

export interface ScreenInfo {
  readonly shell: Shell;
  readonly window: Size;
  /** False for a screen under another. It keeps its state, but is not drawn and gets no keys. */
  readonly isShown: boolean;
  /** How many screens are in the stack. */
  readonly screens: number;
}

export const ScreenContext = createContext<ScreenInfo | undefined>(undefined);

export function useScreen(): ScreenInfo {
  const info = useContext(ScreenContext);
  if (!info) throw new Error("A screen was drawn outside the app.");
  return info;
}

export type Bindings = readonly (Binding | false | undefined)[];

export function useKeys(bindings: Bindings, layer: Layer = "screen"): void {
  const { shell, isShown } = useScreen();
  useLayoutEffect(() => {
    if (!isShown) return;
    void shell.display.paint();
    return shell.keyboard.bind(
      layer,
      bindings.filter((binding) => typeof binding === "object"),
    );
  });
}

/** Loads stored data whenever the screen comes into view, or `key` changes. Keys are queued until it has loaded. */
export function useStored<Value>(load: () => Promise<Value>, key?: string): Value | undefined {
  const { shell, isShown } = useScreen();
  const [value, setValue] = useState<Value>();
  const latest = useRef(load);
  latest.current = load;
  useLayoutEffect(() => {
    if (!isShown) return;
    const loading = shell.display.paint().then(() => latest.current());
    shell.keyboard.waitFor(loading.then(setValue, (error: unknown) => shell.notify(messageOf(error))));
  }, [shell, isShown, key]);
  return value;
}

/** True for a short time after `trigger` changes. It never delays input. */
export function useFlash(trigger: number): boolean {
  const [settled, setSettled] = useState(trigger);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(trigger), FLASH_MS);
    return () => clearTimeout(timer);
  }, [trigger]);
  return settled !== trigger;
}
