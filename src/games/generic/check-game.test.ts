import { expect, it } from "vitest";
import bluff from "../../../test/fixtures/games/bluff/src/index.ts";
import nim from "../../../test/fixtures/games/nim.js";
import pig from "../../../test/fixtures/games/pig.js";
import { ok, refuse } from "../../core/result.ts";
import { checkGame } from "./check-game.ts";

const sound = { ...nim, title: "Nim", settings: [] };
const withRules = (rules, game = sound) => ({ ...game, rules: { ...game.rules, ...rules } });

const withDeal = (chance) => withRules({ chance: { ...bluff.rules.chance, ...chance } }, bluff);
const withView = (more) =>
  withRules({ view: (state, seat) => ({ ...bluff.rules.view(state, seat), ...more(state, seat) }) }, bluff);
const withCell = (cell) => ({ ...sound, draw: () => ({ rows: [[cell]] }) });
const withLearning = (learning) => ({
  ...sound,
  learning: () => ({
    actions: ["1", "2", "3"],
    size: 22,
    observe: (_, numbers) => numbers.fill(1),
    ...learning,
  }),
});

function announcing(state, deal) {
  const dealt = bluff.rules.chance.apply(state, deal).value;
  return ok(state.hands ? dealt : { ...dealt, events: [{ type: "deal", hands: dealt.state.hands }] });
}

it("passes hands that are open on purpose, and hands that only the others see", () => {
  const chance = { ...bluff.rules.chance, apply: announcing };
  const open = withRules(
    { chance },
    withView(({ hands }) => ({ all: hands })),
  );
  checkGame({ ...open, seats: { min: 2, max: 2 } });
  const blind = withView(({ hands }, seat) => ({
    hand: hands?.[seat]?.map((_, place) => place) ?? [],
    theirs: seat === null ? [] : hands?.with(seat, []),
  }));
  const apply = (state, [{ seat, move }]) =>
    bluff.rules.apply(state, [{ seat, move: state.hands[seat][move] }]);
  const parse = (situation, text) => bluff.rules.parse(situation, text || "none");
  checkGame({ ...withRules({ apply, parse }, blind), seats: { min: 3, max: 3 } });
});

it("passes an open card that each seat sees its own way round", () =>
  checkGame(withView(({ hands }, seat) => ({ open: (seat ? -1 : 1) * (hands?.[0][0] ?? 0) + 20 }))));

it.each([sound, pig, bluff])("passes $title", (game) => checkGame(game));

it.each([
  [
    /changes its arguments.*\n.*rules\.apply.*read only.*\n.*\n.*none, and then seat 0 "\d"/,
    withRules({ apply: (state) => state.pile-- }),
  ],
  [
    /rules\.next: it must return a rank from 0/,
    withRules({ next: ({ pile }) => (pile < 21 ? { ranks: [1, 2] } : { seats: [0] }) }),
  ],
  [
    /rules\.chance\.deal: it must return text/,
    withRules({ chance: { ...pig.rules.chance, deal: () => 6 } }, pig),
  ],
  [/are JSON.*\n.*view\.seen is not/, withRules({ view: ({ pile }) => ({ stones: pile, seen: new Set() }) })],
  [
    /agree on every move.*\n.*format spells "1" as "take 1"/,
    withRules({ format: (_, count) => `take ${count}` }),
  ],
  [
    /move is legal.*\n.*Take 1, 2 or 3.*\n.*\n.*Moves: seat 0 "\d", seat 1/,
    withRules({ legal: () => ["1", "2", "3"] }),
  ],
  [/parse accepts "", which legal does not list/, withRules({ parse: (_, text) => ok(Number(text)) })],
  [/shows everybody the same/, { ...bluff, hasSecrets: false }],
  [
    /holds the whole state/,
    withRules({ view: (state, seat) => ({ ...state, hand: state.hands?.[seat] ?? [] }) }, bluff),
  ],
  [/no gaps.*\n.*undefined took/, { ...sound, wording: { event: ({ who }) => [`${who} took`] } }],
  [/failed in draw: it must return \{ rows \}/, { ...sound, draw: () => [[{}]] }],
  [/reads back as itself/, withRules({ configure: ({ size = 0 }) => ok({ size: size + 1 }) })],
  [/move is legal.*\n.*played "4"/, { ...sound, bots: { hard: { create: () => ({ move: () => "4" }) } } }],
  [/seat 0 view\.hand\.0, and others' views show/, withView(({ hands }) => ({ all: hands }))],
  [/others' views show/, withView(({ hands }, seat) => (seat === null ? {} : { all: hands }))],
  [
    /spectator's view\.hand\.0 is that of a player/,
    withView(({ hands }, seat) => ({ hand: hands?.[seat ?? 0] ?? [], worth: hands?.[seat]?.join() ?? "" })),
  ],
  [/its events, which are public, show/, withDeal({ apply: announcing })],
  [
    /random\.int takes one whole number from 1, not \(1, 6\)/,
    withDeal({ deal: (_, random) => random.int(1, 6) }),
  ],
  [/random\.float takes no/, { ...sound, bots: { hard: { create: ({ random }) => random.float(3) } } }],
  [
    /refuse\("illegal", message\)/,
    withRules({ parse: (at, text) => (nim.rules.parse(at, text).ok ? ok(+text) : refuse("No.")) }),
  ],
  [/"draw" is not a member of rules\. It belongs in the game/, withRules({ draw: () => ({ rows: [] }) })],
  [
    /"events" is not a member of wording\. The members are rules, variant, event/,
    { ...sound, wording: { events: () => [] } },
  ],
  [/"text" is not a member of a cell\. The members are mark/, withCell({ text: "X" })],
  [/No cell's move is ever legal\. One is "take 1", where legal has "1"/, withCell({ move: "take 1" })],
  [/no action for the move 3/, withLearning({ actions: ["1", "2"] })],
  [
    /writes 1 at 22, but it has 22 places/,
    withLearning({ observe: (_, numbers) => Object.assign(numbers, { 22: 1 }) }),
  ],
  [/writes 0\.5 at 0/, withLearning({ observe: (_, numbers) => Object.assign(numbers, [0.5]) })],
  [/never writes/, withLearning({ observe: () => [1] })],
  [/rules\.apply: .*\(check-game\.test\.ts:\d+\)/, withRules({ apply: (state) => state.no.such })],
  [/"seats" must be/, { ...sound, seats: 2 }],
])("names what is wrong: %s", (message, game) => {
  expect(() => checkGame(game)).toThrow(message);
});

it("finds rules that are random", () => {
  let calls = 0;
  const apply = (state, moves) => ({
    ...nim.rules.apply(state, moves),
    events: [{ type: "luck", roll: calls++ }],
  });
  expect(() => checkGame({ ...withRules({ apply }), hasSecrets: true })).toThrow(
    /replays to the same position/,
  );
});

it("finds a deal that does not come from the seed", () => {
  let calls = 0;
  const chance = { ...pig.rules.chance, deal: () => `${1 + (calls++ % 6)}` };
  expect(() => checkGame(withRules({ chance }, pig))).toThrow(/same seed gives the same match/);
});
