/** The ways in which people type squares and placements. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RUNS } from "../../../test/support/fuzz.ts";
import { reasonOf } from "../../../test/support/match.ts";
import { range } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { columnLetter } from "../../core/text.ts";
import { formatAims, parseAims } from "./aims.ts";
import { completeFleet } from "./layout.ts";
import { addShips, formatShips, parseLayout, parseShips } from "./placement.ts";
import { rules } from "./rules.ts";

const STANDARD = unwrap(rules.configure({}));
const LARGEST = unwrap(rules.configure({ size: 26 }));

function fire(text, { shots = 1, seats = 2, config = STANDARD } = {}) {
  const oceans = range(seats).map(() => ({ afloat: ["carrier"], shots: [] }));
  const aims = parseAims({ config, seat: 0, view: { phase: "fire", shots, fleet: [], oceans } }, text);
  return aims.ok ? formatAims(aims.value, seats) : aims.message;
}

function place(text, config = STANDARD) {
  const ships = parseShips(config, text);
  return ships.ok ? formatShips(ships.value) : ships.message;
}

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
const inAnyCase = fc.constantFrom(String, (text) => text.toUpperCase(), fullWidth);
const nameOf = ({ x, y }) => `${columnLetter(x)}${y + 1}`;

const spellingOf = ({ x, y }) =>
  fc
    .record({
      gap: fc.constantFrom("", " ", "-", " - ", ",", ", ", ".", "/"),
      zero: fc.constantFrom("", "0"),
      isReversed: fc.boolean(),
      around: fc.constantFrom(["", ""], ["(", ")"], ["[", "]"], ['"', '"']),
    })
    .map(({ gap, zero, isReversed, around }) => {
      const parts = [columnLetter(x), `${zero}${y + 1}`];
      return around.join((isReversed ? parts.reverse() : parts).join(gap));
    });

describe("a shot", () => {
  it.each([
    "E 5",
    "e-5",
    "5E",
    "e,5",
    "e05",
    "(e, 5)",
    "5:e",
    "e:5",
    "$E$5",
    "e5!",
    "ｅー５",
    "e\u200b5",
    "Fire at E5.",
    "row 5, column e",
  ])("%j is e5", (text) => expect(fire(text)).toBe("e5"));

  it("means the same square in every spelling, alone or in a salvo", () => {
    const cell = fc.record({ x: fc.nat(25), y: fc.nat(25) });
    const salvo = fc
      .uniqueArray(cell, { minLength: 1, maxLength: 5, selector: nameOf })
      .chain((cells) => fc.tuple(fc.constant(cells), fc.tuple(...cells.map(spellingOf))));
    const between = fc.constantFrom(" ", ", ", ";", " and ");
    const property = fc.property(salvo, between, inAnyCase, ([cells, spellings], separator, inCase) => {
      const typed = inCase(spellings.join(separator));
      expect(fire(typed, { shots: cells.length, config: LARGEST })).toBe(cells.map(nameOf).join(" "));
    });
    fc.assert(property, RUNS);
  });

  it("goes to the seat that was named last", () => {
    expect(fire("2: B 4, 5c, 1:6d", { shots: 3, seats: 3 })).toBe("2:b4 2:c5 1:d6");
  });

  it.each([
    ["e5 tonight", /^"tonight" is not a square/],
    ["e5x", /^"e5x" is not a square/],
    ["ee5", /^"ee5" is not a square/],
    ["e 1 0", /^"0" is not a square/],
    ["5,5", /^"5" is not a square/],
    ["!e5", /^"!e5" is not a square/],
    ["9 E", /^"e9" is off the ocean/],
    ["e5 e6", /1 shot to fire, and named 2 squares/],
    ["\u04155", /"\u0435" in "\u04355" is Cyrillic, and only looks Latin/],
    ["5 \u0392", /Greek, and only looks Latin/],
    ["ж5", /^"ж5" is not a square/],
  ])("%j is refused with its reason", (text, reason) => expect(fire(text)).toMatch(reason));
});

describe("a placement", () => {
  it.each([
    "battleship b2 to b5",
    "battleship B5 B2",
    "battleship b2..b5",
    "battleship b2…b5",
    "battleship b2:b5",
    "battleship b2 -> b5",
    "battleship b2 → b5",
    "battleship b2b5",
    "battleship b2-5",
    "battleship b2,3,4,5",
    "battleship(B2-B5)",
    "battleship (4): b2 through b5.",
    "battleship b2 down",
    "battleship b2 down to b5",
    "battleship b2v",
    "battleship b2 ↓",
    "battleship b5 north",
    "battleship vertical b2",
    "battleship b 2 d",
    "Place the battleship at B2, going down",
    "b2-b5 battleship",
    "bat b2-b5",
    "battle ship b2-b5",
  ])("%j is b2-b5", (text) => expect(place(text)).toBe("battleship b2-b5"));

  it.each([
    "cruiser c2r",
    "cruiser c2 h",
    "cruiser c2 across",
    "cruiser e2 left",
    "cruiser 2c 2e",
    "cruiser c2 e",
  ])("%j is c2-e2", (text) => expect(place(text)).toBe("cruiser c2-e2"));

  it("means the same fleet in every spelling", () => {
    const cellOf = (square) => ({ x: square.charCodeAt(0) - 97, y: Number(square.slice(1)) - 1 });
    const phraseOf = ({ ship, squares }) => {
      const spelled = squares.map((square) => spellingOf(cellOf(square)));
      const [first, last] = [spelled[0], spelled.at(-1)];
      const isAcross = squares[0][0] !== squares[1][0];
      const onward = fc.constantFrom(...(isAcross ? ["right", "h", "east"] : ["down", "v", "vertically"]));
      const back = fc.constantFrom(...(isAcross ? ["left", "w"] : ["up", "north"]));
      const link = fc.constantFrom("-", " – ", " to ", "..", " ", ", ");
      return fc
        .oneof(
          fc.tuple(first, link, last).map((parts) => parts.join("")),
          fc.tuple(last, link, first).map((parts) => parts.join("")),
          fc.tuple(first, onward).map((parts) => parts.join(" ")),
          fc.tuple(last, back).map((parts) => parts.join(", ")),
          fc.tuple(...spelled).map((parts) => parts.join(" ")),
        )
        .map((where) => `${ship} ${where}`);
    };
    const fleet = fc
      .nat()
      .map((seed) => unwrap(completeFleet(LARGEST, [], seededRandom(`${seed}`))))
      .chain((ships) => fc.tuple(fc.constant(ships), fc.tuple(...ships.map(phraseOf))));
    const between = fc.constantFrom(", ", "; ", " ", "\n", " and ", ". ");
    const property = fc.property(fleet, between, inAnyCase, ([ships, phrases], separator, inCase) => {
      expect(place(inCase(phrases.join(separator)), LARGEST)).toBe(formatShips(ships));
    });
    fc.assert(property, RUNS);
  });

  it("with no name is for the ship that was named before", () => {
    const ships = addShips(STANDARD, [], "A 1 down, destroyer c1 c2", STANDARD.fleet[0]);
    expect(formatShips(unwrap(ships))).toBe("carrier a1-a5, destroyer c1-c2");
  });

  it.each([
    ["cruiser a1 sideways", /^"sideways" is not a square or a direction/],
    ["cruiser a1 towards a3", /^"towards" is not a square or a direction/],
    ["cruiser a1-a3 quickly", /"quickly"/],
    ["cruiser a1 down up", /"up"/],
    ["cruiser a1", /needs 3 squares, and that is 1\. Add its other end, or a direction/],
    ["cruiser a1 a4", /needs 3 squares, and that is 4/],
    ["destroyer a1 a3", /gap/],
    ["cruiser a2 up", /going up from a2 it runs off the ocean/],
    ["cruiser g1 h", /going right from g1 it runs off the ocean/],
    ["cruiser a1-a3 across", /lie down, but the direction is right/],
    ["cruiser down", /Give the cruiser's squares/],
    ["a1 down", /Name the ship first/],
    ["cruiser \u04301-\u04303", /Cyrillic, and only looks Latin/],
    ["\u0441ruiser a1-a3", /Cyrillic, and only looks Latin/],
  ])("%j is refused with its reason", (text, reason) => expect(place(text)).toMatch(reason));
});

describe("ships' names", () => {
  const fleetOf = (names) => names.map((ship, index) => ({ ship, length: 1 + (index % 4) }));

  it.each([
    ["s1", "s2", "s3", "s4", "s5"],
    ["a1", "a2", "b1", "b2", "A1-A2"],
    ["down", "to", "h", "a", "the", "2"],
    ["boat", "boat 2", "boat-2", "Boat, big", "ship b2", "(x)", "U.S.S. Ann", "🚢", "-x"],
  ])("may look like squares, directions or punctuation: %s", (...names) => {
    for (const [seed, size] of range(60).map((each) => [each, each % 2 ? 7 : 26])) {
      const config = unwrap(rules.configure({ size, fleet: fleetOf(names) }));
      const ships = unwrap(completeFleet(config, [], seededRandom(`${seed}`)));
      expect(unwrap(parseLayout(config, formatShips(ships)))).toEqual(ships);
    }
  });

  it.each([["random"], ["!x"], [","], ["x-"], ["boat", "boat a1"]])(
    "may not read two ways: %s",
    (...names) => {
      expect(reasonOf(rules.configure({ fleet: fleetOf(names) }))).toMatch(/will not do as a ship's name/);
    },
  );
});

it("reads a fleet's lengths in brackets or in a sentence", () => {
  for (const fleet of ["[5, 4, 3, 3, 2]", "5, 4, 3, 3 and 2."])
    expect(unwrap(rules.configure({ fleet }))).toEqual(STANDARD);
});
