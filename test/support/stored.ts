/**
 * Runs in the page, and resolves once the app has stored all that it had begun to. A match and its rating are two
 * writes under one lock, so this takes its turn at that lock first, in the way of src/web/device/lock.ts.
 */
export async function allStored() {
  const open = (name: string, version?: number) =>
    new Promise<{ database?: IDBDatabase; isUpgraded: boolean }>((resolve) => {
      const request = indexedDB.open(name, version);
      let isUpgraded = false;
      request.onupgradeneeded = () => {
        isUpgraded = true;
      };
      request.onsuccess = () => resolve({ database: request.result, isUpgraded });
      request.onerror = () => resolve({ isUpgraded: false });
    });
  for (let hasHeld = false; !hasHeld; ) {
    const current = await open("rushambo-lock");
    current.database.close();
    const next = await open("rushambo-lock", current.database.version + 1);
    next.database?.close();
    hasHeld = next.isUpgraded;
  }
  const { database } = await open("rushambo");
  await new Promise((resolve) => {
    database.transaction(database.objectStoreNames, "readwrite").oncomplete = resolve;
  });
  database.close();
}
