/** The built-in games under `checkGame`, and under the checks that suit only them, with each setting varied. */
import { describe, expect, it } from "vitest";
import { newMatch } from "../../test/support/match.ts";
import { builtInAgent, createBot, levelsOf } from "../core/agent.ts";
import { Feed } from "../core/feed.ts";
import type { Game } from "../core/game.ts";
import { range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { dealerFor, playOut } from "../core/play.ts";
import { formatRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { checkMatches, variedSettings } from "./generic/check-game.ts";
import { games } from "./index.ts";

/** Endless matches are left after this many steps. Any other must end by itself within the larger bound. */
const ENDLESS_STEPS = 40;
const STEP_BOUND = 100_000;

function variantsOf(game: Game) {
  const seatCounts = range(game.seats.max + 1).slice(game.seats.min);
  return seatCounts.flatMap((seats) => [{}, ...variedSettings(game)].map((config) => ({ config, seats })));
}

/** Gives each move that the first level would make, through JSON as an outside program would hear it. */
function randomMover(match: Match, seed: string) {
  const level = Object.values(match.game.bots)[0];
  const seats = match.header.players.map((_, seat) => {
    const feed = new Feed(match, seat);
    return { feed, bot: createBot(level, structuredClone(feed.start({ seed: `${seed} ${seat}` }))) };
  });
  return (seat: number) => seats[seat].bot.move(JSON.parse(JSON.stringify(seats[seat].feed.turn())));
}

function playRandomly(match: Match, beforeMove: (seat: number, move: string) => void = () => {}) {
  const moveOf = randomMover(match.dealWith(dealerFor("contract")), "contract");
  while (!match.outcome && match.step < STEP_BOUND) {
    const [seat] = match.toMove;
    const move = moveOf(seat);
    beforeMove(seat, move);
    unwrap(match.play(seat, move));
    if (match.step === ENDLESS_STEPS) match.leave();
  }
  return match;
}

const allViews = (match: Match) => [null, ...match.header.players.keys()].map((viewer) => match.view(viewer));

describe.each(games)("$id", (game) => {
  it("passes the suite that an author's own game does", () => checkMatches(game));

  describe.each(variantsOf(game))("$config with $seats seats", ({ config, seats }) => {
    const start = () => newMatch(game, config, seats);

    it("is unchanged by an illegal move, or one out of turn", () => {
      const match = start();
      playRandomly(match, (seat, move) => {
        if (match.step > 12) return;
        const before = JSON.stringify([allViews(match), match.entries, match.events, match.toMove]);
        const idle = range(seats + 1).filter((other) => !match.toMove.includes(other));
        const tries = [
          ...["", "zz99", `${move} ${move}x`].map((text) => match.play(seat, text)),
          ...idle.map((other) => match.play(other, move)),
        ];
        expect(tries.filter((result) => result.ok || result.message === "")).toEqual([]);
        expect(JSON.stringify([allViews(match), match.entries, match.events, match.toMove])).toBe(before);
      });
    });

    it("is not changed by what a clone of it plays", () => {
      const match = start();
      playRandomly(match, (seat, move) => {
        if (match.step > 12) return;
        const [before, copy] = [formatRecord(match), match.clone()];
        expect([allViews(copy), copy.toMove, formatRecord(copy)]).toEqual([
          allViews(match),
          match.toMove,
          before,
        ]);
        unwrap(copy.play(seat, move));
        expect(formatRecord(match)).toBe(before);
      });
    });

    // Two matches differ only in seat 0's first move. Until an event tells them apart, nobody else can.
    it("shows other seats nothing of a hidden move", () => {
      const twins = [start(), start()].map((match) => match.dealWith(dealerFor("twins")));
      expect(twins[0].toMove.length > 1).toBe(game.hasSecrets);
      if (!game.hasSecrets)
        return expect(new Set(allViews(twins[0]).map((view) => JSON.stringify(view))).size).toBe(1);
      const secrets = new Set(range(20).map((seed) => randomMover(twins[0], `secret ${seed}`)(0)));
      for (const [index, twin] of twins.entries()) unwrap(twin.play(0, [...secrets][index]));
      const moveOf = randomMover(twins[0], "twins");
      const othersSee = (match: Match) => allViews(match).filter((_, index) => index !== 1);
      do {
        expect(othersSee(twins[1])).toEqual(othersSee(twins[0]));
        const [seat] = twins[0].toMove;
        const move = moveOf(seat);
        for (const twin of twins) unwrap(twin.play(seat, move));
      } while (!twins[0].outcome && JSON.stringify(twins[0].events) === JSON.stringify(twins[1].events));
    });
  });

  it.each(levelsOf(game))("%s plays legally, and the same again from the same seed", async (level) => {
    const { header } = newMatch(game, { throws: 30, size: 6 });
    const play = () =>
      playOut(game, header, [builtInAgent(game, level), builtInAgent(game, "easy")], "levels");
    const [first, second] = [await play(), await play()];
    expect(first.outcome?.reason).toBe("rules");
    expect(second.entries).toEqual(first.entries);
  });
});
