import { expect, it } from "vitest";
import { withShortNames } from "./short-names.ts";

it.each([
  ["Al|Computer 1|Ada Lovelace", "Al|Computer 1|Ada Lovelace"],
  ["Maximiliana Featherstonehaugh|The Great Gonzalo", "Maximiliana|The Great"],
  ["Dr. Featherstonehaugh|Wolfeschlegelstein", "Dr. Feathers…|Wolfeschlege…"],
  ["Christopher|Christopher Marlowe|Christopher Wren", "Christopher|Christopher M|Christopher W"],
  [
    "Alexandra Featherstonehaugh|Alexandra Smith|Maximiliana Jones",
    "Alexandra F|Alexandra Smith|Maximiliana",
  ],
  ["Computer easy|Computer easy 2|Computer expert", "Computer easy|Computer easy 2|Computer expert"],
  ["Bartholomew Smith|Bartholomew Smyth", "Bartholomew Smith|Bartholomew Smyth"],
  ["Christopher A. Smith|Christopher B. Smith", "Christopher A|Christopher B"],
  ["Maximiliana Featherstonehaugh|Maximiliana Featherstonehaugh 2", "Maximi…ehaugh|Maximi…augh 2"],
  [
    "Maximiliana Fay Cholmondeley|Maximiliana Flo Cholmondeley",
    "Maximiliana Fay Cholmondeley|Maximiliana Flo Cholmondeley",
  ],
])("shortens %s", (names, short) => {
  const players = names.split("|").map((name) => ({ name }));
  expect(withShortNames(players).map(({ name }) => name)).toEqual(short.split("|"));
});
