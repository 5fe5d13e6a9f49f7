import { describe, expect, it } from "vitest";
import { reasonOf } from "../../../test/support/match.ts";
import { unwrap } from "../../core/result.ts";
import { matching, parseOptions, placeOf } from "./options.ts";
import { describeOption } from "./wording.ts";

const listOf = (raw) => unwrap(parseOptions(raw, "half"));

describe("a typed list", () => {
  it.each([
    "fire, water, and grass",
    "fire, water and grass",
    "fire, water, OR grass.",
    "fire, water & grass",
    "fire, and water, and grass",
    "fire or water or grass",
    "fire, water und grass",
    "fire, water, grass.",
    "fire，water，grass。",
    "fire، water؛ grass",
    "fire\r\nwater\r\ngrass\r\n",
    "fire,\nwater,\nand grass",
    "fire\twater\tgrass",
    "fire / water / grass",
    "\u200efire, water\u200b, grass",
    '"fire","water","grass"',
    '"fire" "water" "grass"',
    '"fire", water, and "grass".',
    '"fire", "water" and "grass"',
    '"fire," "water," and "grass."',
    "“fire”, ‘water’, «grass»",
    "「fire」、「water」、「grass」",
    "['fire', 'water', 'grass']",
    `'["fire", "water", "grass"]'`,
    '"fire, water, grass"',
    "'fire,water,grass'",
    "(fire, water, grass).",
    "{fire, water, grass,}",
    "[fire, water, grass",
    "['fire', 'water', 'grass'",
    "fire, water, grass)",
    '"fire, water, grass',
    "[fire], [water], [grass]",
    "1. fire, 2. water, 3. grass",
    "1) fire 2) water 3) grass",
    "1. fire 2. water 3. grass.",
    "1.fire,2.water,3.grass",
    "(a) fire, (b) water, and (c) grass.",
    "A. fire, B. water, C. grass",
    "I. fire, II. water, III. grass",
    "1=fire, 2=water, 3=grass",
    "fire, water, и grass",
    "0: fire; 1: water; 2: grass",
    "#1 fire, #2 water, #3 grass",
    "١. fire، ٢. water، ٣. grass",
    "①fire、②water、③grass",
    '1. "fire"\n2. "water"\n3. "grass"',
    "- fire\n- water\n- grass",
    "Options: fire, water, grass",
  ])("%j is fire, water and grass", (text) => {
    expect(listOf(text).options).toEqual(["fire", "water", "grass"]);
  });

  it.each([
    "rock, paper, fish and chips",
    "salt and pepper, oil, fish and chips",
    "and, or, not",
    "not gate, and gate, or gate",
    "x axis, z axis, y axis",
    "orange, android, oregano",
    "7, 8, 9",
    "1., 2., 3.",
    "1.5, 2.5, 3.5",
    "-1, -2, -3",
    "1:00, 2:00, 3:00",
    "1 up, 2 fast, 3 doors",
    "1-up, 2-up, 3-up",
    "8-ball, 9-iron, 10-pin",
    "1. FC Köln, Bayern, Mainz",
    "A. Lee, B. Cole, C. Diaz",
    "Dr. No, Mr. T, Sammy Davis Jr.",
    "Peru, Chile, U.S.A.",
    "., .., ...",
    "Abba, Queen, Wham!",
    "rock!, paper!, scissors!",
    "'80s, '90s, rockin'",
    "rock 'n roll, guns n' roses, jazz",
    '6" nail, "Weird" Al, 12"',
    "(none), some, paper (A4)",
    "(), [], {}",
    "<, =, >",
    ":), :|, :(",
    "<3, you, me",
    "me, you, :D :)",
    "AC/DC, C++, C#",
    "✊🏻, ✊🏽, ✊🏿",
  ])("%j keeps its names whole", (text) => {
    expect(listOf(text).options).toEqual(text.split(", "));
  });

  it.each([
    ["rock, paper, scissors, lizard and Spock", ["rock", "paper", "scissors", "lizard", "Spock"]],
    ["1. a, 2. b, 3. c, 4. d and 5. e", ["a", "b", "c", "d", "e"]],
    ["cat, dog, mouse, lion and tiger", ["cat", "dog", "mouse", "lion", "tiger"]],
    ["oil, vinegar, and salt and pepper", ["oil", "vinegar", "salt and pepper"]],
    ['"Smith, Ann", "Lee", "and so on."', ["Smith, Ann", "Lee", "and so on."]],
    ["U.S.A., Peru, Chile.", ["U.S.A.", "Peru", "Chile"]],
    ["1. 10, 2. 20, 3. 30.", ["10", "20", "30"]],
    ["石头、剪刀和布", ["石头", "剪刀", "布"]],
    ["Rock, Paper, Scissors!", ["Rock", "Paper", "Scissors"]],
    ["1 rock, 2 paper, 3 scissors", ["rock", "paper", "scissors"]],
    ["[rock, **paper**, scissors", ["rock", "paper", "scissors"]],
    ['"classic".', ["rock", "paper", "scissors"]],
  ])("%j is read", (text, options) => expect(listOf(text).options).toEqual(options));

  it.each([
    ["a, b, c, and d", /odd number.*has 4/],
    ['a, "b and c"', /at least 3/],
    ["a, b and c and d", /at least 3/],
    ["a, b, c, ace of spades", /has 4/],
    ["a, b, and a", /repeated/],
    ["✂\ufe0f, ✂, x", /repeated/],
  ])("%j is refused", (text, reason) => expect(reasonOf(parseOptions(text, "half"))).toMatch(reason));
});

it("takes an array as it is, and tells apart all of its names", () => {
  const names = ["1. a", '"b"', "✂\ufe0f", "✂", "and c."];
  const list = listOf(names);
  expect(list.options).toEqual(names);
  expect(names.map((name) => placeOf(list, name))).toEqual([0, 1, 2, 3, 4]);
});

it.each([
  ["✊, ✋, ✌\ufe0f", "✌", 2],
  ["✊, ✋, ✌", "✌\ufe0f", 2],
  ["✊, ✋, ✌\ufe0f", "✌🏽", 2],
  ["✊🏻, ✊🏽, ✊🏿", "✊🏽", 1],
  ["Abba, Guns N’ Roses, Wham!", "guns n' roses", 1],
  ["Abba, Queen, Wham!", "wham", 2],
  ["go!, go?, stop", "go", undefined],
])("in %j, the move %j is option %s", (text, move, place) => {
  expect(placeOf(listOf(text), move)).toBe(place);
});

it("finds an emoji in either spelling", () => expect(matching(["a", "✂"], "✂\ufe0f")).toEqual(["✂"]));

it("quotes a name that could be read as two", () => {
  expect(describeOption(listOf("rock, paper, scissors, fish and chips, tea"), 0)).toBe(
    'rock beats "fish and chips" and tea',
  );
});
