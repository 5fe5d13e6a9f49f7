/** Things that the tests of one file share, such as a browser. Files share their modules, so `afterAll` in one would run only once. */
const cleanUps: (() => Promise<unknown>)[] = [];

/** Gives a function that starts the thing when a file first needs it. */
export function perFile<Thing>(
  start: () => Promise<Thing>,
  stop: (thing: Thing) => unknown,
): () => Promise<Thing> {
  let started: Promise<Thing> | undefined;
  return () => {
    if (started) return started;
    const thing = start();
    started = thing;
    cleanUps.push(() => {
      started = undefined;
      return thing.then(stop);
    });
    return thing;
  };
}

export async function cleanUpFile(): Promise<void> {
  await Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp()));
}
