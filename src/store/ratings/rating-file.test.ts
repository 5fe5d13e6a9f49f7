import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { latin1, ratingFile, utf16be, utf16le } from "../../../test/support/ratings.ts";
import { parseName } from "../../core/text.ts";
import { RatingFile } from "./rating-file.ts";

describe("reading", () => {
  it.each([
    ["Mo 10\nEve 420", "Eve", 420n],
    ["Eve 1\nEve 2\n", "Eve", 2n],
    ["Evelyn 9\nEve 420\nEve K 5\n", "Eve", 420n],
    ["Eve K 5\n", "Eve", 0n],
    ["EVE 420\n", "eve", 420n],
    ["eve 1\nEve 2\n", "eve", 1n],
    ["EVE 1\nEve 2\n", "eve", 0n],
    ["Eve\t420", "Eve", 420n],
    ["Eve,420", "Eve", 420n],
    ["Eve: 420", "Eve", 420n],
    ["Eve = 420", "Eve", 420n],
    ["Chess club;;\n;;\nName;Score;\nEve Marie;420;\n", "Eve Marie", 420n],
    ['"Marie, Eve","1,420"', "Marie, Eve", 1420n],
    ["  Eve   +420  \r\n\r\n", "Eve", 420n],
    ["Mo 1\rEve 420\r", "Eve", 420n],
    ["Eve -75", "Eve", -75n],
    ["Eve \u221275", "Eve", -75n],
    ["Eve 1,234,567", "Eve", 1234567n],
    ["Eve 420.0", "Eve", 420n],
    ["Eve ４２０", "Eve", 420n],
    ["Eve;1 420,00", "Eve", 1420n],
    ["Eve 98765432109876543210987654321", "Eve", 98765432109876543210987654321n],
    ["Player 2,900", "Player 2", 900n],
    ["Player 2,900", "Player", 2900n],
    ["007 420", "007", 420n],
    ["Zoe\u0308 420", "Zoë", 420n],
    ["\ufeffEve 420", "Eve", 420n],
    [utf16le("\ufeffÉlodie 420\r\n"), "Élodie", 420n],
    [utf16be("\ufeff李雷 420\n"), "李雷", 420n],
    [latin1("\x8aime O\x92Hare 420\r\n"), "Šime O’Hare", 420n],
    [latin1("Ren\xe9 420\n"), "René", 420n],
    [latin1("Concei\xe7\xe3o 420\n"), "Conceição", 420n],
    ["OTTO 350\nRené 420\n", "René", 420n],
    ['Name Score\nScore;" 420\n', 'Score;"', 420n],
    ["Name Score\nRating,Bob 420\n", "Rating,Bob", 420n],
    [latin1("BMX Ren\xe9 420\r\n"), "BMX René", 420n],
    ["", "Eve", 0n],
    [undefined, "Eve", 0n],
  ])("case %# finds the right score", async (content, name, score) => {
    const { book, warnings } = ratingFile(content);
    expect([await book.read(name), warnings]).toEqual([score, []]);
  });

  it("warns if a header may be the player's own line", async () => {
    const { book, warnings } = ratingFile("Name;Score 350\n");
    expect([await book.read("Name;Score"), warnings]).toEqual([0n, [expect.stringContaining("line 1")]]);
  });

  it("lists everybody, and warns of lines that hold no rating and are no title", async () => {
    const { book, warnings } = ratingFile("Name,Score\nMo,1\nEve,n/a\n,\nJo,1e3\nMo,2\n");
    expect(await book.list()).toEqual([{ name: "Mo", score: 2n }]);
    expect(warnings).toEqual([expect.stringMatching(/line 3 .*or on 1 later line\.$/)]);
  });

  it.each([
    ["Windows-1251", latin1("\xc8\xe2\xe0\xed 350\r\nEve 200\r\n")],
    ["Windows-1251, with a short name", latin1("Eve 200\n\xdf\xed 5")],
    ["UTF-16 with no mark", utf16le("Eve 420\r\n")],
    ["Windows-1252 and UTF-8", Buffer.concat([latin1("Ren\xe9 1\n"), Buffer.from("Zoë 420\n")])],
    ["UTF-8 and UTF-16", Buffer.concat([Buffer.from("Mo 1\n"), utf16le("Eve 350\r\n")])],
    ["UTF-16 and UTF-8", Buffer.concat([utf16le("\ufeffMo 2\r\n"), Buffer.from("Eve 350 \r\n")])],
    ["UTF-16 that is cut short", latin1("\xff\xfeA\0B")],
    ["Windows-1252 after UTF-8's mark", latin1("\xef\xbb\xbfRen\xe9 1\n")],
  ])("warns of a file in %s at the start, and leaves it", async (_, content) => {
    for (const name of ["Eve", "Иван"]) {
      const { book, warnings, path } = ratingFile(content);
      expect([await book.read(name), warnings]).toEqual([0n, [expect.stringMatching(/Cannot read.*UTF-8/)]]);
      await book.add(name, 100);
      expect([warnings.length, readFileSync(path)]).toEqual([1, content]);
    }
  });

  it("refuses a file over the limit, and leaves it", async () => {
    const { book, warnings, path } = ratingFile("Eve 1\n");
    truncateSync(path, 2 ** 30);
    await book.read("Eve");
    await book.add("Eve", 100);
    expect([warnings, statSync(path).size]).toEqual([[expect.stringContaining("64 MiB")], 2 ** 30]);
  });
});

describe("writing", () => {
  it.each([
    ["Mo 1\nEve 1\nEve 420\nJo 420", "Eve", "Mo 1\nEve 1\nEve 520\nJo 420"],
    ["\ufeffEVE;1,420;\r\n", "Eve", "\ufeffEVE;1520;\r\n"],
    ["Player 2,2\n", "Player 2", "Player 2,102\n"],
    ["Mo 1\r\nJo 2", "Eve", "Mo 1\r\nJo 2\r\nEve 100\r\n"],
    ["\ufeff", "Eve", "\ufeffEve 100\n"],
    [undefined, "Zoë", "Zoë 100\n"],
    [undefined, "=1+1", "'=1+1 100\n"],
    [utf16le("\ufeffMo 1\r\n"), "李雷", utf16le("\ufeffMo 1\r\n李雷 100\r\n")],
    [utf16be("\ufeffEve 1\n"), "Eve", utf16be("\ufeffEve 101\n")],
    [latin1("Ren\xe9;1\xa0000\nZo\xeb 1\x81"), "René", latin1("Ren\xe9;1100\nZo\xeb 1\x81")],
    [latin1("Ren\xe9 1\n"), "Šime", latin1("Ren\xe9 1\n\x8aime 100\n")],
  ])("case %# changes only the player's score", async (before, name, after) => {
    const { book, path } = ratingFile(before);
    await book.add(name, 100);
    expect(readFileSync(path)).toEqual(Buffer.from(after));
    expect(readdirSync(dirname(path))).toEqual(["rating.txt"]);
  });

  it("reads back whatever name it wrote", async () => {
    const { path } = ratingFile();
    const awkward = fc.string({
      unit: fc.constantFrom(..."aB10 ,;:=\"'-.@é石#/()|*，"),
      minLength: 1,
      maxLength: 6,
    });
    const property = fc.asyncProperty(
      awkward.map(parseName).filter((name) => name.ok),
      fc.constantFrom("", "Name,Score,Games\n", "Rank\tScore\tPlayer\n", "Name Games Score\n"),
      async ({ value: name }, header) => {
        writeFileSync(path, header);
        const open = () => new RatingFile(path, { warn: expect.unreachable, readOnly: false });
        await open().add(name, 100);
        await open().add(name, 50);
        expect(await open().list()).toEqual([{ name, score: 150n }]);
        expect(await open().read(name)).toBe(150n);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("keeps a link a link, and the file's permissions", async () => {
    const real = ratingFile("Eve 1\n");
    const { book, path } = ratingFile();
    chmodSync(real.path, 0o640);
    symlinkSync(real.path, path);
    await book.add("Eve", 100);
    expect([
      lstatSync(path).isSymbolicLink(),
      statSync(path).mode & 0o777,
      await real.book.read("Eve"),
    ]).toEqual([true, 0o640, 101n]);
  });

  it("warns at the start if the encoding cannot hold the name, and counts on in memory", async () => {
    const { book, path, warnings } = ratingFile(latin1("Ren\xe9 1\n"));
    expect([await book.read("李雷"), warnings.length]).toEqual([0n, 1]);
    await book.add("李雷", 100);
    await book.add("李雷", 50);
    expect(warnings).toEqual([expect.stringContaining("Windows-1252")]);
    expect([await book.read("李雷"), readFileSync(path)]).toEqual([150n, latin1("Ren\xe9 1\n")]);
  });

  it("warns once if the file cannot be written", async () => {
    const { book, path, warnings } = ratingFile();
    mkdirSync(path);
    await book.add("Eve", 100);
    await book.add("Eve", 100);
    expect(warnings).toEqual([expect.stringContaining("it is a folder")]);
  });

  it("writes the points that it could not write, once it can", async () => {
    const { book, path } = ratingFile();
    mkdirSync(path);
    await book.add("Eve", 100);
    await book.add("Mo", 50);
    rmdirSync(path);
    await Promise.all([book.flush(), book.flush()]);
    expect(readFileSync(path, "utf8")).toBe("Eve 100\nMo 50\n");
  });

  it("writes nothing when read-only", async () => {
    const { book, path } = ratingFile(undefined, true);
    await book.add("Eve", 100);
    expect([existsSync(path), await book.read("Eve")]).toEqual([false, 100n]);
  });
});
