import { isTerminal } from "../terminal/output.ts";

/** Loads the full screen, unless this is a case for plain mode: a flag, or a pipe. */
export async function fullScreenFor({
  plain,
}: {
  readonly plain?: boolean;
}): Promise<typeof import("../tui/index.tsx") | undefined> {
  return plain || !isTerminal() || process.env.TERM === "dumb" ? undefined : import("../tui/index.tsx");
}
