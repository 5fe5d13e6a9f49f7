/**
 * Fetches all of the app's parts ahead of need. Their names hold a hash, so the browser's own cache keeps them for good,
 * and an open page goes on working when its server has gone.
 */
export async function preloadParts(): Promise<void> {
  try {
    const parts: string[] = await (await fetch("parts.json")).json();
    // One at a time, so that a part which the page needs now does not wait behind them.
    for (const part of parts) await (await fetch(part, { priority: "low" })).arrayBuffer();
  } catch {
    // The rest are fetched when they are needed.
  }
}
