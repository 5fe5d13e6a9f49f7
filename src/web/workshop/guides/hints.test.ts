/** For each hint, a short bot that follows it and nothing else. Each must beat its level by the workshop's own test. */
import { describe, expect, test } from "vitest";
import { sideResultsOf } from "../../../arena/results.ts";
import { Tally } from "../../../arena/tally.ts";
import { bySeat, seedsOf } from "../../../arena/tournament.ts";
import { builtInAgent } from "../../../core/agent.ts";
import { makeHeader } from "../../../core/header.ts";
import { range, sum } from "../../../core/lists.ts";
import { playOut } from "../../../core/play.ts";
import { pick, pickBest, seededRandom } from "../../../core/random.ts";
import { unwrap } from "../../../core/result.ts";
import { squareName } from "../../../core/text.ts";
import { games } from "../../../games/index.ts";
import { defaultConditions } from "../assignment.ts";
import { guideOf } from "./index.ts";

// Rock-Paper-Scissors

/** `origins` give the option from which each habit counts, after a throw. */
function outguess({ history, seat, legal, random }, origins) {
  const throws = history
    .slice(-31)
    .map(({ moves }) => bySeat(moves, seat).map((move) => legal.indexOf(move)));
  if (throws.length < 2) return pick(random, legal);
  const guesses = origins.flatMap((origin) =>
    range(3).map((gap) => ({
      option: origin(throws.at(-1)) + gap,
      count: throws.slice(1).filter(([mine], index) => mine === (origin(throws[index]) + gap) % 3).length,
    })),
  );
  return legal[(pickBest(random, guesses, ({ count }) => count).option + 2) % 3];
}

const [answering, repeating, favourite] = [([, theirs]) => theirs, ([mine]) => mine, () => 0];

// Battleship

const isOnRim = (square) => /^[ah]|[18]$/.test(square);
const BERTHS = range(6).map((length) => {
  const across = range(8).flatMap((y) =>
    range(9 - length).map((x) => range(length).map((part) => [x + part, y])),
  );
  const all = [...across, ...across.map((berth) => berth.map(([x, y]) => [y, x]))];
  return all.map((berth) => berth.map(([x, y]) => squareName({ x, y })));
});

function place({ config, random }, isWanted = (_berth) => true) {
  const taken = [];
  const ships = config.fleet.map(({ ship, length }) => {
    const free = BERTHS[length].filter((berth) => !berth.some((square) => taken.includes(square)));
    const berth = pick(random, free.some(isWanted) ? free.filter(isWanted) : free);
    taken.push(...berth);
    return `${ship} ${berth.join(" ")}`;
  });
  return ships.join(", ");
}

function fireBesideHits({ view, seat, legal, random }) {
  const hits = view.oceans[1 - seat].shots.filter(({ result }) => result === "hit");
  const isBeside = (square) =>
    hits.some((hit) => BERTHS[2].some((pair) => pair.includes(square) && pair.includes(hit.square)));
  return pickBest(random, legal, (square) => Number(isBeside(square)));
}

function fireByCount({ view, seat, config, legal, random }, weightOf = (_berth) => 1) {
  const { afloat, shots } = view.oceans[1 - seat];
  const worth = {};
  for (const { ship, length } of config.fleet.filter(({ ship }) => afloat.includes(ship))) {
    const fitting = BERTHS[length].filter((berth) =>
      shots.every((shot) => berth.includes(shot.square) === (shot.ship === ship)),
    );
    const total = sum(fitting.map(weightOf));
    for (const berth of fitting)
      for (const square of berth) worth[square] = (worth[square] ?? 0) + weightOf(berth) / total;
  }
  return pickBest(random, legal, (square) => worth[square] ?? 0);
}

const alongRim = (berth) => berth.every(isOnRim);
const rimWeight = (berth) => (alongRim(berth) ? 3 : berth.some(isOnRim) ? 1.5 : 1);

// Golden Rush

const POINTS = { diamond: 100, gold: 50, silver: 20, bronze: 10 };
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const after = ({ x, y }, step) => ({ x: x + STEPS[step][0], y: y + STEPS[step][1] });

function walkTo({ view, seat, legal, random }, worthOf) {
  const me = view.players[seat];
  const goal = pickBest(random, view.resources, (resource) => worthOf(resource, me));
  return pickBest(random, legal, (step) => -distance(after(me, step), goal));
}

function stepByPull({ view, seat, legal, random }) {
  const [me, rival] = bySeat(view.players, seat);
  const pull = (resource, cell) => {
    const steps = distance(cell, resource);
    const share = steps === 0 ? 2 : 0.85 ** steps * (distance(rival, resource) <= steps ? 0.2 : 1);
    return POINTS[resource.kind] * share;
  };
  return pickBest(random, legal, (step) => sum(view.resources.map((each) => pull(each, after(me, step)))));
}

const BOTS = {
  rps: {
    medium: (turn) => outguess(turn, [answering]),
    hard: (turn) => outguess(turn, [answering, repeating, favourite]),
  },
  battleship: {
    easy: (turn) => (turn.legal ? fireBesideHits(turn) : place(turn)),
    medium: (turn) => (turn.legal ? fireByCount(turn) : place(turn)),
    hard: (turn) => (turn.legal ? fireByCount(turn) : place(turn, alongRim)),
    expert: (turn) => (turn.legal ? fireByCount(turn, rimWeight) : place(turn, alongRim)),
  },
  "golden-rush": {
    easy: (turn) => walkTo(turn, (resource) => Number(resource === turn.view.resources[0])),
    medium: (turn) => walkTo(turn, (resource, me) => POINTS[resource.kind] / distance(me, resource)),
    hard: stepByPull,
  },
};

/** Gives `choose` a turn as the starters' loop does. */
function agentOf(game, choose) {
  let match = {};
  return {
    start(start) {
      match = { ...start, history: [], random: seededRandom(start.seed) };
    },
    turn({ view, events }) {
      match.history.push(...events);
      return choose({ ...match, view, legal: game.rules.legal({ ...match, view }) });
    },
  };
}

describe.each(games)("$title", (game) => {
  test("each level has a hint, and each that promises a win is proved below", () => {
    const { hints, summits } = guideOf(game);
    expect(Object.keys(hints)).toEqual(Object.keys(game.bots));
    expect(Object.keys(hints).filter((level) => !summits.includes(level))).toEqual(
      Object.keys(BOTS[game.id]),
    );
  });

  test.each(Object.entries(BOTS[game.id]))("the hint for %s beats it", async (level, choose) => {
    const { config, matches } = unwrap(defaultConditions(game));
    const entrants = ["hinted", level].map((name, seedLabel) => ({ player: { name }, seedLabel }));
    const tally = new Tally(game, { entrants, matches, untilSure: true });
    const agents = [agentOf(game, choose), builtInAgent(game, level)];
    const header = unwrap(makeHeader(game, { config, players: entrants.map(({ player }) => player) }));
    while (!tally.isFinished) {
      const pair = [];
      for (const index of [tally.played, tally.played + 1]) {
        const seeds = seedsOf("hints", entrants, index);
        const match = await playOut(game, header, bySeat(agents, index), seeds.deal, seeds.bots);
        pair.push({ pairing: [0, 1], index, sides: bySeat(sideResultsOf(match), index) });
      }
      tally.add(pair);
    }
    // The comparison's side 1 is the first of the entrants.
    expect(tally.comparison.verdict?.better).toBe(1);
  });
});
