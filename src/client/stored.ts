/** Stored values that play can do without. A store that fails is reported elsewhere, when a match or a token is saved. */
import type { Device } from "./device.ts";

/** `undefined` if there is none, or the store cannot be read. */
export function readStored<Value>({ store }: Pick<Device, "store">, key: string): Promise<Value | undefined> {
  return store.read(key).catch(() => undefined) as Promise<Value | undefined>;
}

/** Does nothing on a device that saves nothing, or if the store cannot be written. */
export async function writeStored({ store, saves }: Device, key: string, value: unknown): Promise<void> {
  if (saves) await store.write(key, value).catch(() => {});
}
