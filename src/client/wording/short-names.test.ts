import { expect, it } from "vitest";
import { withShortNames } from "./short-names.ts";

it.each([
  ["Al|Computer 1|Ada Lovelace", "Al|Computer 1|Ada Lovelace"],
  ["Maximiliana Featherstonehaugh|The Great Gonzalo", "Maximiliana|The Great"],
  ["Dr. Featherstonehaugh|Wolfeschlegelstein", "Dr. Feathers…|Wolfeschlege…"],
  ["Christopher|Christopher Marlowe|Christopher Wren", "Christopher|Christopher…owe|Christopher…ren"],
  ["Christopher A. Smith|Christopher B. Smith", "Christopher A. Smith|Christopher B. Smith"],
])("shortens %s", (names, short) => {
  const players = names.split("|").map((name) => ({ name }));
  expect(withShortNames(players).map(({ name }) => name)).toEqual(short.split("|"));
});
