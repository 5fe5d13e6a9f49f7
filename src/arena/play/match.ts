/** One match of the arena. A bot does not win by its opponent's forfeit until it has shown that it can move at all. */

import { type Agent, Forfeit } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { Match } from "../../core/match.ts";
import { playOut } from "../../core/play.ts";
import type { Entry, Header } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import { faultsOf, stderrOf } from "../results.ts";

interface Seeds {
  readonly deal: string;
  readonly bots: string;
}

const GIVES_UP: Agent = {
  start() {},
  turn() {
    throw new Forfeit("crash", "It stands in for a bot that has failed.");
  },
};

/**
 * If an outside bot won by forfeit before it had moved, this tests it in a throwaway match, in the loser's
 * seat. If it cannot move either, the result is changed to a forfeit by both.
 */
async function checkWalkover(match: Match, agents: readonly Agent[], seeds: Seeds): Promise<Match> {
  const { game, header, entries, step } = match;
  const [lost] = faultsOf(match);
  if (lost?.type !== "forfeit") return match;
  const winner = 1 - lost.seat;
  const hasMoved = entries.some((entry) => entry.type === undefined && entry.seat === winner);
  if (hasMoved || !at(header.players, winner).bot) return match;

  const swapped = { ...header, players: header.players.toReversed() };
  const trial = await playOut(
    game,
    swapped,
    agents.with(lost.seat, GIVES_UP).reverse(),
    seeds.deal,
    seeds.bots,
  );
  const failed = faultsOf(trial).find(({ seat }) => seat === lost.seat);
  if (!failed) return match;
  const lines = stderrOf(trial, lost.seat);
  const ending: Entry[] = [
    ...(lines.length > 0 ? [{ type: "stderr", step, seat: winner, lines } as const] : []),
    { ...lost, type: "fault" },
    { ...failed, type: "fault", step, seat: winner },
    { type: "end", ranks: [0, 0], reason: lost.reason },
  ];
  const corrected = new Match(game, header);
  for (const entry of [...entries.slice(0, -2), ...ending]) unwrap(corrected.accept(entry));
  return corrected;
}

export async function playMatch(
  game: Game,
  header: Header,
  agents: readonly Agent[],
  seeds: Seeds,
): Promise<Match> {
  return checkWalkover(await playOut(game, header, agents, seeds.deal, seeds.bots), agents, seeds);
}
