import { expect, it } from "vitest";
import bluff from "../../../test/fixtures/games/bluff/src/index.ts";
import nim from "../../../test/fixtures/games/nim.js";
import pig from "../../../test/fixtures/games/pig.js";
import { ok } from "../../core/result.ts";
import { checkGame } from "./check-game.ts";

const sound = { ...nim, title: "Nim", settings: [] };
const withRules = (rules, game = sound) => ({ ...game, rules: { ...game.rules, ...rules } });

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
    /keeps them out of the public view/,
    withRules({ view: (state, seat) => ({ ...state, hand: state.hands?.[seat] ?? [] }) }, bluff),
  ],
  [/no gaps.*\n.*undefined took/, { ...sound, wording: { event: ({ who }) => [`${who} took`] } }],
  [/failed in draw: it must return \{ rows \}/, { ...sound, draw: () => [[{}]] }],
  [/reads back as itself/, withRules({ configure: ({ size = 0 }) => ok({ size: size + 1 }) })],
  [/move is legal.*\n.*played "4"/, { ...sound, bots: { hard: { create: () => ({ move: () => "4" }) } } }],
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
