import { describe, expect, it } from "vitest";
import connectFour from "../../../templates/game/game.js";
import nim from "../../../test/fixtures/games/nim.js";
import pig from "../../../test/fixtures/games/pig.js";
import { newMatch } from "../../../test/support/match.ts";
import { Feed } from "../../core/feed.ts";
import { range } from "../../core/lists.ts";
import { pick, sample, seededRandom } from "../../core/random.ts";
import { ok, unwrap } from "../../core/result.ts";
import { sampleMatch } from "../../core/sampling.ts";
import { completeGame } from "./complete.ts";
import { Searcher } from "./levels.ts";

const withRules = (game, rules) => ({ ...game, rules: { ...game.rules, ...rules } });

const silentConnectFour = withRules(connectFour, {
  apply: (state, moves) => ({ ...connectFour.rules.apply(state, moves), events: [] }),
});
const forgivingPig = withRules(pig, {
  withdraw: (state, seat) =>
    ok({ state: { ...state, banked: state.banked.with(seat, -1) }, events: [{ type: "out", seat }] }),
});
/** Its deal has 20! outcomes. */
const shuffledNim = withRules(nim, {
  next: (state) => (state.order ? nim.rules.next(state) : { chance: true }),
  view: ({ pile, order = [] }) => ({ stones: pile, pile, order }),
  apply: (state, moves) => ({ state: { ...state, ...nim.rules.apply(state, moves).state }, events: [] }),
  chance: {
    deal: (_, random) => sample(random, range(20)).join(),
    apply: (state, deal) => ok({ state: { ...state, order: deal.split(",") }, events: [] }),
  },
});

function matchOf(definition, moves: Iterable<string> = [], seats = 2) {
  const match = newMatch(unwrap(completeGame(definition)), {}, seats).dealWith(seededRandom("deal"));
  for (const move of moves) unwrap(match.play(match.toMove[0], move));
  return match;
}

function hintAt(match) {
  return match.game.hint(
    match.situation(match.toMove[0]),
    match.events,
    seededRandom("hint"),
    match.header.players,
  );
}

describe.each([
  ["with events", connectFour, 2, false],
  ["with none", silentConnectFour, 2, false],
  ["with none, under a referee that adds none", silentConnectFour, 2, true],
  ["with dice and four seats", pig, 4, false],
  ["in which a seat resigns", forgivingPig, 3, false],
  ["with a deal that cannot be guessed", shuffledNim, 2, false],
])("in a game %s", (_, definition, seats, isBare) => {
  it("a bot finds the state at every turn, and so does one that joins late", () => {
    const [match, random] = [matchOf(definition, [], seats), seededRandom("moves")];
    const newSearcher = () =>
      new Searcher(definition.rules, { config: match.header.config, seat: 0, seats, random });
    const [feed, searcher] = [new Feed(match, 0), newSearcher()];
    const expectFound = (by: Searcher, { view, events }) => {
      const state = by.locate({ view, events: isBare ? [] : events }, Number.POSITIVE_INFINITY);
      expect([definition.rules.view(state, 0), definition.rules.next(state)]).toEqual([view, { seats: [0] }]);
    };
    for (let turns = 0; !match.outcome && turns < (isBare ? 5 : 12); ) {
      const [seat] = match.toMove;
      if (seat === 0) expectFound(searcher, feed.turn());
      if (seat === 0 && ++turns % (isBare ? 3 : 4) === 0)
        expectFound(newSearcher(), new Feed(match, 0).turn());
      if (definition.rules.withdraw && seat === 0 && turns === 2) unwrap(match.resign(2));
      unwrap(match.play(seat, pick(random, match.game.rules.legal(match.situation(seat)))));
    }
  });
});

it("the search takes a win, stops one, and sees a forced one", () => {
  expect(hintAt(matchOf(connectFour, "112233"))).toEqual({ move: "4", reason: "It wins by force." });
  expect(hintAt(matchOf(connectFour, "17273")).move).toBe("4");
  expect(hintAt(matchOf(nim, "3332"))).toEqual({ move: "2", reason: "It wins by force." });
});

it("the search weighs chance: it banks a pot that wins, and rolls when there is nothing to lose", () => {
  const at = (pot: number) =>
    withRules(pig, { start: () => ({ goal: 30, banked: [10, 28, 28], pot, seat: 0 }) });
  expect([20, 0].map((pot) => hintAt(matchOf(at(pot), [], 3)).move)).toEqual(["hold", "roll"]);
});

it("the default sampler rebuilds a match with dice", () => {
  const match = matchOf(pig, "roll roll hold roll hold roll roll".split(" "), 3);
  const [seat] = match.toMove;
  const sampled = sampleMatch(
    match.game,
    match.header,
    seat,
    new Feed(match, seat).turn(),
    seededRandom("s"),
  );
  expect([unwrap(sampled).view(seat), unwrap(sampled).toMove]).toEqual([match.view(seat), [seat]]);
});

it("a game with secrets gets only the random level, and no hints", () => {
  const { bots, hint, sampler } = unwrap(completeGame({ ...nim, hasSecrets: true }));
  expect([Object.keys(bots), hint, sampler]).toEqual([["easy"], undefined, undefined]);
});
