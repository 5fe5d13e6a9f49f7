import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { messageOf } from "../core/result.ts";
import type { Size } from "./io/display.ts";
import type { Binding, Layer } from "./io/keyboard.ts";
import type { Shell } from "./shell.ts";

/** Long enough to catch the eye, and over before the next move. */
const FLASH_MS = 180;

export interface Stage {
  readonly shell: Shell;
  readonly window: Size;
  /** False for a screen under another. It keeps its state, but is not drawn and gets no keys. */
  readonly isShown: boolean;
}

export const StageContext = createContext<Stage | undefined>(undefined);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error("A screen was drawn outside the app.");
  return stage;
}

export type Bindings = readonly (Binding | false | undefined)[];

export function useKeys(bindings: Bindings, layer: Layer = "screen"): void {
  const { shell, isShown } = useStage();
  useLayoutEffect(() => {
    if (!isShown) return;
    void shell.display.paint();
    return shell.keyboard.bind(
      layer,
      bindings.filter((binding) => typeof binding === "object"),
    );
  });
}

/** Stored data, loaded afresh whenever the screen comes into view. Keys wait for it. */
export function useStored<Value>(load: () => Promise<Value>): Value | undefined {
  const { shell, isShown } = useStage();
  const [value, setValue] = useState<Value>();
  const latest = useRef(load);
  latest.current = load;
  useLayoutEffect(() => {
    if (!isShown) return;
    const loading = shell.display.paint().then(() => latest.current());
    shell.keyboard.hold(loading.then(setValue, (error: unknown) => shell.say(messageOf(error))));
  }, [shell, isShown]);
  return value;
}

/** True for a moment after `moment` changes. Keys work all the while. */
export function useFlash(moment: number): boolean {
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), FLASH_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return settled !== moment;
}
