import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ratingFile, utf16be, utf16le } from "../../../test/support/ratings.ts";

/** Files in which Eve has the score that stands in place of `$`. */
const LAYOUTS = [
  "Mo - 5\nEve - $\n",
  "Eve – $",
  "Eve -> $",
  "Eve ...... $",
  "Eve | $",
  "Eve：$\nMo，7",
  "1. Mo 9\n2. Eve $\n",
  "11) Mo: 9\n12) Eve: $ pts",
  "#3 Eve $\n#4 Mo 9",
  "1st Mo 9\n2nd Eve $",
  "1 Mo 900\n2 Eve $",
  "17,Eve,$",
  "4\tEve\t$",
  "- Eve $\n- Mo 9",
  '1. "Eve" $',
  "Eve $ # since 2024",
  "Eve $ // was 20",
  "Eve $ (3 games)",
  "Eve $ - our champion",
  "Eve,$,Leeds",
  "\u200eEve\u200b \u200e$\u200e",
  "# Eve 7\nEve $\n// Eve 8",
  "Ratings 2025\n\nEve $",
  "Spring 2025\r\n\r\nName,Score,Games\r\nMo,1,2\r\nEve,$,120\r\n",
  ",name,score\n0,Mo,5\n1,Eve,$\n",
  'Games,"Player name",Note,Total score\n120,"Eve","said ""hi"", 7","$"\n',
  "Score;Name\n$;Eve",
  "Name, Best score, Score\nEve, 900, $",
  "Platz;Spieler;Spiele;Punkte;\n1;Eve;12;$;",
  "Kid\tAge\tScore\nEve\t9\t$\t# new",
  "姓名，得分，局数\nEve，$，12",
  "| Name | Score | Games |\n|---|---:|---|\n| Eve | $ | 120 |",
  "Name Score Games\nEve Marie 1 2\nEve $ 120",
  "Rank  Player     Rating  Club\n1     Eve        $     Red Lions",
  "Name Score\nMo: 5\nEve = $",
  "Name Score Games\nEve: $ 120",
  "Player Rating List\nEve $",
  "Name,Score,Games\nMo,1,2\nEve $\n",
  "Name,Score\n1. Mo,9\n2. Eve,$",
  "Name;Score;Games\n1 Mo;9;1\n2 Eve;$;120",
  "Eve $ # best score, player of the year",
  "Eve $ (top score; new player)",
  "Eve 35O\nEve $",
  "Eve $\nEve 2000 7",
];

describe("a score", () => {
  it.each(LAYOUTS)("is read, listed and written in %j", async (layout) => {
    const { book, path, warnings } = ratingFile(layout.replace("$", "350"));
    expect([await book.read("Eve"), warnings]).toEqual([350n, []]);
    expect(await book.list()).toContainEqual({ name: "Eve", score: 350n });
    await book.add("Eve", 100);
    expect(readFileSync(path, "utf8")).toBe(layout.replace("$", "450"));
  });

  it("is all that a write changes, byte for byte", async () => {
    const { book, path } = ratingFile();
    const encodings = [
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      (text) => utf16le(`\ufeff${text}`),
      (text) => utf16be(`\ufeff${text}`),
    ];
    const neighbour = fc.tuple(
      fc.stringMatching(/^[a-dé上😀 ,"#350]{1,12}$/u),
      fc.constantFrom("\n", "\r\n", "\r"),
    );
    const neighbours = fc.array(neighbour, { maxLength: 3 }).map((lines) => lines.flat().join(""));
    const property = fc.asyncProperty(
      fc.record({
        layout: fc.constantFrom(...LAYOUTS),
        encode: fc.constantFrom(...encodings),
        score: fc.bigInt({ min: -(10n ** 20n), max: 10n ** 20n }),
        points: fc.nat(5000),
        after: neighbours,
      }),
      async ({ layout, encode, score, points, after }) => {
        const fileWith = (number) => encode(`${layout.replace("$", number)}\n${after}`);
        writeFileSync(path, fileWith(score));
        await book.add("Eve", points);
        expect(readFileSync(path)).toEqual(fileWith(score + BigInt(points)));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it.each([
    ["Eve,1,350\nMo,200", 1350n],
    ["Name,Score\nEve,1,350", 1350n],
    ['Name,Score,Games\nEve,"1,350",120', 1350n],
    ["Name,Score,Games\nEve,1,350", 1n],
    ["Name;Score;Games\nEve;1 350,00;2", 1350n],
    ["Eve：－１，３５０", -1350n],
    ["Eve - -50", -50n],
  ])("is found in case %#", async (content, score) => {
    const { book, warnings } = ratingFile(content);
    expect([await book.read("Eve"), warnings]).toEqual([score, []]);
    expect([await book.list(), warnings]).toEqual([expect.arrayContaining([{ name: "Eve", score }]), []]);
  });
});

describe("a line that cannot be read, or can be read in two ways", () => {
  it.each([
    "Mo 1\n\nEve",
    "Mo 1\n\nEve has 350",
    "Mo 1\n\nEVE HAS 350",
    "Mo 1\n\nEve has got 350 points",
    "Mo 1\n\nEve Score 350",
    "Mo 1\n\n2. Eve scored 350",
    "Name Score\n\nEve has 350",
    "Mo 1\n\nEve lots",
    "Mo 1\n\nEve 35O",
    "Eve 1\n\nEve 35O",
    "Mo 1\n\nEve 42.5",
    "Mo 1\n\nEve 1.000",
    "Mo 1\n\nEve 1 350",
    "Mo 1\n\nEve-350",
    "Mo 1\n\nEve350",
    "Mo 1\n\n350 Eve",
    "Mo 1\n\n17 Eve 350",
    "Mo 1\n\nEve 350 120",
    "Mo 1\n\nEve (captain) 350",
    "Mo 1\n\nEve: score 350",
    "Mo 1\n\nName: Eve, Score: 350",
    "Name,Score\n\nEve -1,350",
    "Mo 1\n\nEve;n/a;gone",
    "Mo 1\n\nEve;35;12",
    "Mo 1\n\nEve,Leeds,350",
    "Mo 1\n\nEve,350,120",
    "Mo,7,3\n\nEve,25,120",
    "Kid,Ups,Downs\n\nEve,25,120",
    "Name,Score\n\nEve,about 350",
    "Name,Score\n\nEve,(50)",
    "Name,Score\n\nEve 1,350",
    "Name,Score\n\n**Eve**,350",
    "Name,Score,Games\n\nEve,,120",
    "Name,Score,Games\n\nEve,1,350,12",
    "Name,Games,Score\n\nEve,12",
    "Name,Score,Rating\n\nEve,1,2",
    `Mo 1\n\nEve ${"9".repeat(100_000)}`,
  ])("is warned of once and left alone, in case %#", async (content) => {
    const { book, warnings, path } = ratingFile(content);
    expect(await book.read("Eve")).toBe(0n);
    await book.add("Eve", 100);
    expect([warnings, readFileSync(path, "utf8")]).toEqual([[expect.stringContaining("line 3 ")], content]);
  });

  it("names the limit if it is too long", async () => {
    const { book, warnings } = ratingFile(`Mo ${"9".repeat(99_997)}\nEve ${"9".repeat(99_997)}`);
    expect([await book.read("Mo"), await book.read("Eve")]).toEqual([10n ** 99_997n - 1n, 0n]);
    expect(warnings).toEqual([expect.stringContaining("100,000 characters")]);
  });

  it("gets the points that waited, once it is mended", async () => {
    const { book, path } = ratingFile("Eve 35O\n");
    await book.add("Eve", 100);
    writeFileSync(path, "Eve 350\n");
    await book.flush();
    expect(readFileSync(path, "utf8")).toBe("Eve 450\n");
  });
});

it.each([
  [
    'Eve K 5\nMary Eve 6\nEve-Marie 7\nEve2 8\nEve Marie 35O\nEve van Dijk 9\n"Eve has" 3\n',
    "Eve",
    "Eve 100\n",
  ],
  ["Player Ratings\nPlayer 2 900\n", "Player", "Player 100\n"],
  ["Name,Score\nPlayer 2,900\n", "Player", "Player,100\n"],
  ["Rank;Name;Games;Score\n1;Mo;2;3\n", "Eve; K", ';"Eve; K";;100\n'],
  ["Name,Score\n", "1. FC", '"1. FC",100\n'],
  ["Name,Score\n", "Player 2 1", '"Player 2 1",100\n'],
  ["Rank\tScore\tPlayer\n\t5\tName=Score=\n", "Eve", "\t100\tEve\n"],
  ["Mo 1\n", "Eve 350", '"Eve 350" 100\n'],
])("after %j, the newcomer %j gets the line %j", async (content, name, line) => {
  const { book, path, warnings } = ratingFile(content);
  await book.add(name, 100);
  expect([readFileSync(path, "utf8"), warnings]).toEqual([content + line, []]);
});

it.each([
  ["O’Hare", "O'Hare"],
  ["O'Hare", "o’hare"],
  ["E\u200bve\u00ad", "Eve"],
  ["Eve\u00a0Marie", "Eve Marie"],
])("takes %j and %j for one player", async (written, typed) => {
  const { book, path } = ratingFile(`${written} 350\n`);
  await book.add(typed, 100);
  expect(readFileSync(path, "utf8")).toBe(`${written} 450\n`);
});

it.each([
  ["Ratings 2025\n=====\nEve 2000\n# old 7\nMo 5\nTotal 2005", { Eve: 2000n, Mo: 5n }],
  ["Spring 2025\nName,Score,Games\nEve,350,120", { Eve: 350n }],
  [
    "Club Penguin 5\n50 Cent 350\n2 Pac 7\nBlink 182 9",
    { "Club Penguin": 5n, "50 Cent": 350n, "2 Pac": 7n, "Blink 182": 9n },
  ],
  [':| 50\n"" 100', { ":|": 50n, '""': 100n }],
  ["#1 fan 20", { "#1 fan": 20n }],
  ["1. FC 350\n#1 fan 20", { "1. FC": 350n, "#1 fan": 20n }],
  ["Mo 5\n1. FC Ulm 3\n1. FC Jena 4", { Mo: 5n, "1. FC Ulm": 3n, "1. FC Jena": 4n }],
  ["1 Direction 3\n50 Cent 4\nMo 5", { "1 Direction": 3n, "50 Cent": 4n, Mo: 5n }],
  ["1. Eve 9\n2. 1. FC 8\nMo 5", { Eve: 9n, "1. FC": 8n, Mo: 5n }],
  ["1st Eve 9\n2nd Jo 8\n- Al 7\n- Bo 6\n7,Mo,5", { Eve: 9n, Jo: 8n, Al: 7n, Bo: 6n, Mo: 5n }],
  ["Name,Score\n1. FC,350\nLee, Mo,5", { "1. FC": 350n, "Lee, Mo": 5n }],
  ["007\t1,350", { "007": 1350n }],
  ["O'Hare 1\nO’Hare 2", { "O'Hare": 1n }],
])("lists the players of %j, and nobody else", async (content, scores) => {
  const { book, warnings } = ratingFile(content);
  const listed = Object.fromEntries((await book.list()).map(({ name, score }) => [name, score]));
  expect([listed, warnings]).toEqual([scores, []]);
});
