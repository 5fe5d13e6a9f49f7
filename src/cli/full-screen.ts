import type { Game } from "../core/game.ts";
import { isTerminal } from "../terminal/output.ts";

/** Loads the full screen, unless this is a case for plain mode: a flag, a pipe, or a game with no screen. */
export async function fullScreenFor(
  { plain }: { readonly plain?: boolean },
  game?: Pick<Game, "id">,
): Promise<typeof import("../tui/index.tsx") | undefined> {
  if (plain || !isTerminal() || process.env.TERM === "dumb") return undefined;
  const fullScreen = await import("../tui/index.tsx");
  return game === undefined || fullScreen.hasScreen(game) ? fullScreen : undefined;
}
