import { expect, test } from "vitest";
import { testDevice } from "../../../test/support/device.ts";
import { range } from "../../core/lists.ts";
import { battleship } from "../../games/battleship/index.ts";
import { rps } from "../../games/rps/index.ts";
import { completed, playerFields, settingFields, startSetup, steppedValue } from "./form.ts";
import { rememberChoices } from "./remembered-choices.ts";
import { type Choices, makeSetup } from "./setup.ts";
import { shortLabels } from "./short-labels.ts";

const fieldOf = (game, choices: Choices, key: string) =>
  [...playerFields(game, choices), ...settingFields(game, choices)].find((field) => field.key === key);

const remembering = (choices: Choices) => ({
  store: { read: async (key: string) => (key.startsWith("choices:") ? choices : undefined) },
});

test.each([
  [battleship, "size", undefined, 1, "9"],
  [battleship, "size", "26", 1, "26"],
  [battleship, "fire", undefined, -1, "salvo"],
  [battleship, "touch", undefined, 1, "no"],
  [rps, "throws", undefined, 1, "1"],
  [rps, "throws", "1", -1, ""],
  [rps, "options", undefined, 1, "rpsls"],
])("stepping a setting, case %#", (game, key, value, by, expected) => {
  expect(steppedValue(fieldOf(game, { settings: { [key]: value } }, key), by)).toBe(expected);
});

test("every number of players can start, whatever was chosen before", () => {
  let choices = completed({ names: ["Ann"], bots: 3 });
  for (const people of ["4", "2", "1"]) {
    choices = completed(fieldOf(battleship, choices, "people").set(people));
    expect(makeSetup(battleship, choices).ok).toBe(true);
  }
  expect(choices.names).toEqual(["Ann"]);
});

test("every list that was typed is offered again, the latest first", async () => {
  const device = testDevice();
  const typed = range(20).map((count) => `ant ${count}, elephant, man`);
  for (const options of typed) await rememberChoices(device, rps, { settings: { options } });
  const { lists } = await startSetup(device, rps);
  expect(lists.options.map(({ text }) => text)).toEqual(typed.toReversed());
});

test("flags replace the last choices, and leave the rest of them", async () => {
  const device = remembering({ people: 2, names: ["Ann", "Bob"], settings: { size: "10", fire: "salvo" } });
  const { choices } = await startSetup(device, battleship, { level: "hard", settings: { size: "6" } });
  expect(choices).toEqual({ names: ["Ann"], level: "hard", settings: { size: "6", fire: "salvo" } });
});

test("last choices that cannot go with the flags are dropped", async () => {
  const device = remembering({ names: ["Ann"], settings: { size: "10", fleet: "9,2" } });
  const { choices } = await startSetup(device, battleship, { settings: { size: "6" } });
  expect(choices).toEqual({ settings: { size: "6" } });
});

test("a newcomer starts on medium, and whoever has played keeps their level", async () => {
  const levelAfter = async (last) =>
    fieldOf(rps, (await startSetup(remembering(last), rps)).choices, "level").value;
  expect(await levelAfter(undefined)).toBe("medium");
  expect(await levelAfter({ names: ["Ann"] })).toBe("easy");
  expect(await levelAfter({ names: ["Ann"], level: "expert" })).toBe("expert");
});

test("the rule shows a preset's own, and choosing the other takes effect", () => {
  const rule = fieldOf(rps, { settings: { options: "rpsls", rule: "half" } }, "rule");
  expect(rule.value).toBe("alternating");
  expect(rule.set("half").settings).toEqual({ options: "rock,paper,scissors,spock,lizard", rule: "half" });
});

test.each([
  ["1,000", true],
  ["100,000", true],
  ["1,00", false],
  [",100", false],
])("a number may be written as messages write it: %s", (throws, isRead) => {
  expect(makeSetup(rps, { settings: { throws } }).ok).toBe(isRead);
});

test("lists that start alike are shortened to where they part", () => {
  const start = "rock,paper,scissors,lizard,spock";
  expect(shortLabels(["rps7", `${start},cat,dog`, `${start},cow,dog`], 28)).toEqual([
    "rps7",
    "rock,pape…cat,dog",
    "rock,pape…cow,dog",
  ]);
});
