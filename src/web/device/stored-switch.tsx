/** Switches that start on, and whose state this browser remembers. */
import type { ReactNode } from "react";
import { readStored } from "../../client/stored.ts";
import { lastSync } from "../link/syncing.ts";
import { type Signal, useSignal } from "../ui/signal.ts";
import { device } from "./device.ts";

/** Loads a signal's value from the store, and gives the signal with a `set` that also stores. */
export function storedAs(key: string, isOn: Signal<boolean>): Signal<boolean> {
  const load = (): void => void readStored(device, key).then((stored) => isOn.set(stored !== false));
  load();
  lastSync.subscribe(load);
  return {
    ...isOn,
    set(value) {
      isOn.set(value);
      void device.store.write(key, value);
    },
  };
}

export function StoredSwitch({
  setting,
  children,
}: {
  setting: Signal<boolean>;
  children: string;
}): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={useSignal(setting)}
        onChange={({ target }) => setting.set(target.checked)}
      />
      {children}
    </label>
  );
}
