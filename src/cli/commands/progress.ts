import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { parseName } from "../../core/text.ts";
import { formatDetails, formatOverview, loadProgress } from "../../plain/progress.ts";
import { print, printJson } from "../../terminal/output.ts";
import { openSyncedDevice } from "../device.ts";
import { accepted } from "../usage.ts";

export async function progress(
  games: Games,
  id: string | undefined,
  flags: { readonly name?: string; readonly json?: boolean },
): Promise<void> {
  const chosen = id === undefined ? games : [accepted(findGame(games, id))];
  const name = flags.name === undefined ? undefined : accepted(parseName(flags.name));
  const found = await loadProgress(await openSyncedDevice(games), { games: chosen, name }, (first) => {
    if (!flags.json) print(formatOverview(first));
  });
  if (!flags.json) return print(formatDetails(found));
  printJson({
    name: found.name,
    streak: found.streak.current,
    bestStreak: found.streak.best,
    games: found.games.map(({ game, levels, offer, skill, fault, challenges }) => ({
      game: game.id,
      levels,
      nextLevel: offer?.level ?? null,
      skill: skill.map((point) => ({ ...point, playedAt: new Date(point.playedAt).toISOString() })),
      fault: fault ?? null,
      challenges,
    })),
  });
}
