/** Stored values that play can do without. These functions ignore a failing store: saving a match or a token reports it. */
import type { Device } from "./device.ts";

/** `undefined` if there is none, or the store cannot be read. */
export function readStored<Value>({ store }: Pick<Device, "store">, key: string): Promise<Value | undefined> {
  return store.read(key).catch(() => undefined) as Promise<Value | undefined>;
}

/** Does nothing on a device that saves nothing, or if the store cannot be written. */
export async function writeStored({ store, saves }: Device, key: string, value: unknown): Promise<void> {
  if (saves) await store.write(key, value).catch(() => {});
}

/** The most items in a stored list, which is as many matches as a server lets one address have open. */
const MAX_ITEMS = 200;

/** Reads a list. A single stored value counts as a list of one. */
export async function readList<Item>(device: Pick<Device, "store">, key: string): Promise<Item[]> {
  return [(await readStored(device, key)) ?? []].flat() as Item[];
}

/** Each change waits for the one before it, because it reads the whole list and writes it back. */
let lastChange: Promise<void> = Promise.resolve();

/**
 * Replaces the item that `isTarget` picks with the result of `change`, or adds that at the top of the list.
 * Without `change`, or if that gives nothing, it removes the item.
 */
export function changeList<Item>(
  device: Device,
  key: string,
  isTarget: (item: Item) => boolean,
  change?: (old: Item | undefined) => Item | undefined,
): Promise<void> {
  lastChange = lastChange.then(async () => {
    const items = await readList<Item>(device, key);
    const index = items.findIndex(isTarget);
    const [old, next] = [items[index], change?.(items[index])];
    if (JSON.stringify(next) === JSON.stringify(old)) return;
    items.splice(Math.max(index, 0), old ? 1 : 0, ...(next ? [next] : []));
    await writeStored(device, key, items.slice(0, MAX_ITEMS));
  });
  return lastChange;
}
