/** How long a test waits for anything, which is long enough for a very busy machine. `expect.poll` has it by default. */
export const PATIENCE = { timeout: 60_000, interval: 20 };
