import type { ReactNode } from "react";
import { StoredSwitch, storedAs } from "../device/stored-switch.tsx";
import { signal } from "../ui/signal.ts";

export const soundIsOn = storedAs("sound", signal(true));

export function SoundSwitch(): ReactNode {
  return <StoredSwitch setting={soundIsOn}>Sound</StoredSwitch>;
}
