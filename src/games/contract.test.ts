/** What every game promises, checked on every registered game with each of its settings varied. */
import { describe, expect, it } from "vitest";
import { newMatch } from "../../test/support/match.ts";
import { builtInAgent, createBot, levelsOf } from "../core/agent.ts";
import { Feed } from "../core/feed.ts";
import type { Game } from "../core/game.ts";
import { range } from "../core/lists.ts";
import type { Match } from "../core/match.ts";
import { dealerFor, playOut } from "../core/play.ts";
import { seededRandom } from "../core/random.ts";
import { readMatch } from "../core/read-match.ts";
import { formatRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { sampleMatch } from "../core/sampling.ts";
import type { Setting } from "../core/settings.ts";
import { games } from "./index.ts";

/** Endless matches are left after this many steps. Any other must end by itself within the larger bound. */
const ENDLESS_STEPS = 40;
const STEP_BOUND = 100_000;

function valuesOf(setting: Setting): unknown[] {
  if (setting.kind === "number")
    return [setting.min, Math.min(setting.max, (setting.default ?? setting.min) + 3)];
  if (setting.kind === "toggle") return [!setting.default];
  return (setting.kind === "choice" ? setting.choices : setting.examples).filter(
    (value) => value !== setting.default,
  );
}

function variantsOf(game: Game) {
  const configs = [
    {},
    ...game.settings.flatMap((setting) => valuesOf(setting).map((value) => ({ [setting.key]: value }))),
  ];
  const seatCounts = range(game.seats.max + 1).slice(game.seats.min);
  return seatCounts.flatMap((seats) => configs.map((config) => ({ config, seats })));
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
  describe.each(variantsOf(game))("$config with $seats seats", ({ config, seats }) => {
    const start = () => newMatch(game, config, seats);

    it("ends under random play, and its record replays to the same state", () => {
      const match = playRandomly(start());
      expect(match.outcome?.ranks).toHaveLength(seats);
      expect(match.outcome?.ranks).toContain(0);
      const replayed = unwrap(readMatch(games, formatRecord(match)));
      expect(allViews(replayed)).toEqual(allViews(match));
      expect(replayed.events).toEqual(match.events);
      expect(formatRecord(replayed)).toBe(formatRecord(match));
    });

    it("keeps a move through format and parse, in any case and spacing", () => {
      const match = start();
      playRandomly(match, (seat, text) => {
        if (match.step % 7 > 0) return;
        const situation = match.situation(seat);
        const move = unwrap(game.rules.parse(situation, text));
        const formatted = game.rules.format(situation, move);
        expect(game.rules.parse(situation, `  ${formatted.toUpperCase()} `)).toEqual({
          ok: true,
          value: move,
        });
        const legal = game.rules.legal(situation) ?? [formatted];
        expect(legal).toContain(formatted);
        expect(legal.filter((each) => !game.rules.parse(situation, each).ok)).toEqual([]);
      });
    });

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

    if (game.sampler) {
      const expectSampled = (match: Match) => {
        const [seat] = match.toMove;
        const turn = JSON.parse(JSON.stringify(new Feed(match, seat).turn()));
        const sampled = unwrap(sampleMatch(game, match.header, seat, turn, seededRandom("sample")));
        expect([sampled.step, sampled.view(seat), sampled.events]).toEqual([
          turn.step,
          turn.view,
          turn.events,
        ]);
        expect(sampled.toMove).toContain(seat);
      };

      it("can be sampled from what a seat knows, also after another has resigned", () => {
        const match = start();
        playRandomly(match, () => {
          if (match.step > 2 && match.step % 37 > 0) return;
          expectSampled(match);
          const without = match.clone().dealWith(dealerFor("sample"));
          if (without.resign(seats - 1).ok && !without.outcome) expectSampled(without);
        });
      });
    }

    it("has a config that reads back as itself", () => {
      const { config: full } = start().header;
      expect(game.rules.configure(JSON.parse(JSON.stringify(full)))).toEqual({ ok: true, value: full });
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

    it("ranks a seat that resigns last, and has words for every event", () => {
      const match = start().dealWith(dealerFor("resign"));
      unwrap(match.resign(1));
      playRandomly(match);
      expect(match.outcome?.ranks[1]).toBe(seats - 1);
      const audience = { ...match.header, seat: 0 };
      expect(match.events.flatMap((event) => game.wording.event(event, audience)).join()).not.toMatch(
        /undefined|NaN|\[object/,
      );
      expect(unwrap(readMatch(games, formatRecord(match))).outcome).toEqual(match.outcome);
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
