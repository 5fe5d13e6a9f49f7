import { challengeOn, RIVAL } from "../../src/core/daily.ts";
import { Feed } from "../../src/core/feed.ts";
import type { Game } from "../../src/core/game.ts";
import { makeHeader } from "../../src/core/header.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";

/** Plays a date's challenge by a fixed rule, and gives all that the challenge decided. */
export async function challengeRecord(game: Game, date: string) {
  const { par, deal, secret = null, rival } = await challengeOn(game.id, game.daily, date);
  const match = new Match(
    game,
    unwrap(makeHeader(game, { players: [{ name: "Ann" }, RIVAL], daily: { date } })),
  );
  if (deal) unwrap(match.accept({ step: 0, seat: "chance", move: deal }));
  const [bot, feed] = [rival(), new Feed(match, 1)];
  while (!match.outcome) {
    const [seat] = match.toMove;
    const legal = game.rules.legal(match.situation(seat));
    const step = match.step;
    unwrap(match.play(seat, seat === 1 ? bot.move(feed.turn()) : legal[((step * step) >> 2) % legal.length]));
  }
  const moves = match.entries.flatMap(({ seat, move }) => (seat !== 0 && move) || []).join(" | ");
  return { par, secret, moves, match };
}
