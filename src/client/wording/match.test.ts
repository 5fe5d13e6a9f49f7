import { expect, it } from "vitest";
import { deal, newMatch, playAll } from "../../../test/support/match.ts";
import { battleship } from "../../games/battleship/index.ts";
import { describeHint, describeOutcome, describeSeries, latestMoves } from "./match.ts";

it("tells a salvo as one move", () => {
  const match = newMatch(battleship, { size: 5, fleet: "3,2,1", fire: "salvo" });
  playAll(match, Array(2).fill("cruiser a1-c1, destroyer a3-b3, patrol e5"));
  deal(match, "first 0");
  playAll(match, ["a1 d4 e5", "e1 e2"]);
  const moves = latestMoves(battleship, match.events, 5, { ...match.header, seat: null });
  expect(moves.map(({ text }) => text)).toEqual([
    "Bob misses with 2 shots.",
    "Ann hits with 2 of 3 shots: a1 (cruiser) and e5 (patrol, sunk).",
    "Ann fires first.",
  ]);
});

const FLEET = "cruiser a1-c1, patrol e5";

it.each([
  [2, "hit", null, "a1", "Ann fires at a1 and hits the cruiser."],
  [2, "sunk", null, "a1", "Ann fires at a1 and hits."],
  [2, "hit", 0, "d4", "You fire at d4 and miss."],
  [2, "hit", 1, "e5", "Ann fires at e5 and sinks your patrol."],
  [3, "hit", 0, "1:a1", "You fire at a1 and hit Bob's cruiser."],
  [3, "hit", 1, "1:d4", "Ann fires at d4 and misses you."],
  [3, "sunk", 2, "1:a1", "Ann fires at a1 and hits Bob."],
])(
  "tells a shot in a sentence: %i seats, named when %s, for seat %s, at %s",
  (seats, announce, seat, shot, text) => {
    const match = newMatch(battleship, { size: 5, fleet: "3,1", announce }, seats);
    playAll(match, Array(seats).fill(FLEET));
    deal(match, "first 0");
    playAll(match, [shot]);
    expect(latestMoves(battleship, match.events, 1, { ...match.header, seat })).toMatchObject([{ text }]);
  },
);

it("ranks three seats after a resignation", () => {
  const match = newMatch(battleship, { size: 5, fleet: "3,1" }, 3);
  playAll(match, Array(3).fill(FLEET));
  deal(match, "first 0");
  for (const seat of [0, 2]) match.resign(seat);
  expect(describeOutcome(battleship, { ...match.header, people: [], outcome: match.outcome })).toEqual([
    "Cy resigned. Bob won.",
    "Ranking: 1. Bob, 2. Cy, 3. Ann",
  ]);
});

const players = ["Ann", "Computer 1", "Computer 2"].map((name) => ({ name }));

it.each([
  ["g7", "g7"],
  ["2:g7", "g7 in Computer 2's Ocean"],
  ["2:g7 1:a1 2:h10", "a1 in Computer 1's Ocean; g7 and h10 in Computer 2's Ocean"],
])("words the hint %s", (move, words) => {
  expect(describeHint(battleship, { players, people: [0] }, { move, reason: "Why." })).toBe(
    `Hint: ${words}. Why.`,
  );
});

it("keeps a score apart from a name that ends in a number", () => {
  expect(describeSeries({ players, series: [2, 1, 0] })).toBe("Ann 2, Computer 1: 1, Computer 2: 0");
});
