import type { Game } from "../../src/core/game.ts";
import { makeHeader } from "../../src/core/header.ts";
import type { Match } from "../../src/core/match.ts";
import type { Entry, Header } from "../../src/core/record.ts";
import { unwrap } from "../../src/core/result.ts";

/** The CPU time of all this process's threads, the garbage collector's included. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** A match under the rules that the arena plays by default. */
export function arenaHeader(game: Game): Header {
  const config = game.arena?.settings?.({});
  return unwrap(makeHeader(game, { config, players: [{ name: "First" }, { name: "Second" }] }));
}

/**
 * The players' moves, without chance's. It throws for a match cut short by a forfeit, which would skew the
 * figures.
 */
export function movesIn({ entries, outcome }: Match): Entry[] {
  if (outcome?.reason !== "rules") throw new Error(`A match ended early: ${JSON.stringify(entries.at(-2))}`);
  return entries.filter((entry) => entry.type === undefined && entry.seat !== "chance");
}
