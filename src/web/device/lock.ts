/**
 * A lock among this browser's tabs and workers. Plain HTTP has no Web Locks API, so the lock is an empty database:
 * whoever raises its version holds it, and the next upgrade waits until they close it, or their tab is closed.
 */
import { type IDBPDatabase, openDB } from "idb";

const NAME = "rushambo-lock";

async function acquire(): Promise<IDBPDatabase> {
  for (;;) {
    const current = await openDB(NAME);
    current.close();
    let isHolder = false;
    const upgrade = (): void => {
      isHolder = true;
    };
    const next = await openDB(NAME, current.version + 1, { upgrade }).catch((error: Error) => {
      if (error.name !== "VersionError") throw error;
    });
    if (next && isHolder) return next;
    next?.close();
  }
}

export async function withBrowserLock<Value>(work: () => Promise<Value>): Promise<Value> {
  // A player must still be able to play when the storage is blocked, and to delete matches when it is full.
  const held = await acquire().catch(() => undefined);
  return work().finally(() => held?.close());
}
