import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { EMPTY_BACKUP, formatBackup, parseBackup } from "../src/client/backup/file.ts";
import { readImport } from "../src/client/history/import.ts";
import { mergeMatches } from "../src/client/history/merge.ts";
import { unwrap } from "../src/core/result.ts";
import { games } from "../src/games/index.ts";
import { openLocalStore } from "../src/store/local-store.ts";
import { lines, ROOT, scratchFolder, User } from "./support/command.ts";

const FORMAT_1 = join(ROOT, "test/fixtures/format-1");

function userOfRelease1(): User {
  const user = new User();
  cpSync(FORMAT_1, user.home, { recursive: true });
  return user;
}

async function backUp(user: User): Promise<string> {
  const file = join(user.folder, "backup.jsonl");
  expect(await user.run(["backup", file])).toMatchObject({ status: 0, stderr: "" });
  return file;
}

const restore = async (user: User, file: string) => (await user.run(["restore", file])).stdout;
const dataOf = async (user: User) => [await user.json(["history"]), await user.json(["scores"])];

describe("a backup", () => {
  it("carries all that release 1.0 stored, and restoring it twice changes nothing", async () => {
    const [old, fresh] = [userOfRelease1(), new User()];
    const file = await backUp(old);
    expect(await restore(fresh, file)).toBe("Restored 4 matches and 1 rating.\n");
    expect(await dataOf(fresh)).toEqual(await dataOf(old));
    const bytes = () =>
      ["rushambo.db", "rating.txt"].map((name) => readFileSync(join(fresh.home, name), "hex"));
    const before = bytes();
    expect(await restore(fresh, file)).toContain("nothing was changed");
    expect(bytes()).toEqual(before);
    expect((await fresh.run(["resume"], lines("b4"))).stdout).toContain("already played");
  });

  it("of format 1, a file that is never changed, is restored whole", async () => {
    const user = new User();
    expect(await restore(user, join(ROOT, "test/fixtures/backup-1.jsonl"))).toMatch(
      /^Restored 5 matches, 1 rating/,
    );
    expect(await user.json(["progress", "rps", "--name", "Ann"])).toMatchObject({
      bestStreak: 1,
      games: [{ challenges: [{ date: "2026-12-26", score: 2, par: 19 }] }],
    });
    expect(await openLocalStore(user.home).read("lists:rps:options")).toEqual(["ant,elephant,man"]);
  });

  it("brings the later moves of a match, and keeps both ways in which one went on", async () => {
    const [home, away] = [userOfRelease1(), userOfRelease1()];
    await away.run(["resume"], lines("e5"));
    expect(await restore(home, await backUp(away))).toContain("the later moves of 1 match.");
    expect(await dataOf(home)).toEqual(await dataOf(away));
    await home.run(["resume"], lines("a5"));
    await away.run(["resume"], lines("e1"));
    expect(await restore(home, await backUp(away))).toContain("Restored 1 match.");
    expect(await restore(away, await backUp(home))).toContain("Restored 1 match.");
    expect(await restore(home, await backUp(away))).toContain("nothing was changed");
    expect(await away.json(["history"])).toHaveLength(5);
  });

  it("keeps the higher of two ratings, however large, and the layout of the file", async () => {
    const [from, to] = [new User(), new User()];
    const huge = "9".repeat(30);
    writeFileSync(join(from.folder, "rating.txt"), `Ann 900\nBob 10\nCy ${huge}\nPlayer 2 -5\n`);
    writeFileSync(join(to.folder, "rating.txt"), "Name,Score\r\nann,500\r\nBob,70\r\n");
    await restore(to, await backUp(from));
    expect(readFileSync(join(to.folder, "rating.txt"), "utf8")).toBe(
      `Name,Score\r\nann,900\r\nBob,70\r\nCy,${huge}\r\nPlayer 2,-5\r\n`,
    );
  });

  it("joins lists, and holds no token, command line or path", async () => {
    const [from, to] = [userOfRelease1(), new User()];
    const [source, target] = [openLocalStore(from.home), openLocalStore(to.home)];
    const [{ id }] = await source.list();
    const notes = { opponent: "secret-command", ratingFile: "/secret/path" };
    await source.save({ ...(await source.load(id)), notes, lines: "" });
    await source.write("kept seats", [{ id: "secret-link" }]);
    await source.write("choices:rps", { level: "hard", opponent: "secret-command" });
    const list = { text: "a,b,c", settings: { rule: "alternating" } };
    await source.write("lists:rps:options", [list, { text: "x,y,z" }]);
    await target.write("lists:rps:options", ["x,y,z"]);
    const file = await backUp(from);
    expect(readFileSync(file, "utf8")).not.toContain("secret");
    await restore(to, file);
    expect(await target.read("lists:rps:options")).toEqual(["x,y,z", list]);
    expect(await target.read("choices:rps")).toEqual({ level: "hard" });
  });

  it("is read as Windows saves it, and changes nothing if it is damaged", async () => {
    const text = readFileSync(await backUp(userOfRelease1()), "utf8");
    const user = new User();
    const file = join(user.folder, "given.jsonl");
    for (const [damaged, cause] of [
      ["", "It is empty"],
      [text.slice(0, 3000), /line \d: .* cut short/],
      [text.replace(/.*\n$/, ""), "last line is missing"],
      [text.replace('"score":"250"', '"score":"950"'), "checksum"],
      [text.replace('"format":1', '"format":2'), "newer version"],
      [text.replace('"format":1', '"format":"1"'), "missing or wrong"],
      [text.replace(':\\"rock\\"}', ':\\"sock\\"}'), /line 2: In the record of match \w+, line \d/],
      [text + text, "follows the end"],
      [readFileSync(join(FORMAT_1, "rps.jsonl")), "record of one match"],
      ["Ann 350\n", "not a Rushambo backup"],
      [readFileSync(join(FORMAT_1, "rushambo.db")), "not text in UTF-8"],
    ]) {
      writeFileSync(file, damaged);
      const { status, stderr } = await user.run(["restore", file]);
      expect([status, existsSync(user.home)]).toEqual([1, false]);
      expect(stderr).toMatch(cause);
    }
    writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`, "utf16le");
    expect(await restore(user, file)).toContain("Restored 4 matches");
  });

  it("replaces an earlier backup, but no other file", async () => {
    const user = new User();
    await backUp(user);
    await backUp(user);
    writeFileSync(join(user.folder, "rating.txt"), "Ann 5\n");
    expect((await user.run(["backup", "rating.txt"])).stderr).toContain("is not a backup");
    expect(readFileSync(join(user.folder, "rating.txt"), "utf8")).toBe("Ann 5\n");
  });

  it("is not replaced by one that lacks anything, until that has been restored", async () => {
    const user = new User();
    const file = join(user.folder, "backup.jsonl");
    cpSync(join(ROOT, "test/fixtures/backup-1.jsonl"), file);
    const isKept = async (losses: RegExp) => {
      const before = readFileSync(file, "utf8");
      const { status, stderr } = await user.run(["backup", file]);
      expect([status, readFileSync(file, "utf8")]).toEqual([1, before]);
      expect(stderr).toMatch(losses);
    };
    await isKept(/holds 5 matches, 1 rating and \d+ settings .* `rushambo restore`/);
    await restore(user, file);
    await user.run(["rps"], lines("Ann", "", "rock", "!exit"));
    await backUp(user);
    await user.run(["delete", (await user.json(["history"]))[0].id]);
    await isKept(/holds 1 match .* deleted it on purpose/);
  });

  it("is not replaced if it is damaged, or a newer release wrote it", async () => {
    const user = userOfRelease1();
    const file = await backUp(user);
    const text = readFileSync(file, "utf8");
    const settings = [{ key: "later", value: 1 }];
    for (const [old, cause] of [
      [text.replace(/.*\n$/, ""), "cut short"],
      [text.replace('"format":1', '"format":2'), "newer version"],
      [unwrap(formatBackup(games, { ...EMPTY_BACKUP, settings })).text, "newer version"],
    ]) {
      writeFileSync(file, old);
      expect(await user.run(["backup", file])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(cause),
      });
      expect(readFileSync(file, "utf8")).toBe(old);
    }
  });

  it("goes to /dev/stdout with nothing after it", async () => {
    const { stdout } = await userOfRelease1().run(["backup", "/dev/stdout"]);
    expect(unwrap(parseBackup(games, stdout)).matches).toHaveLength(4);
  });

  it("leaves out a damaged match, so that the rest can be restored", async () => {
    const store = openLocalStore(userOfRelease1().home);
    const [good, bad] = await Promise.all((await store.list()).map(({ id }) => store.load(id)));
    const matches = [good, { ...bad, lines: "torn\n" }];
    const { text, damaged } = unwrap(formatBackup(games, { ...EMPTY_BACKUP, matches }));
    expect(damaged).toEqual([bad.summary.id]);
    expect(unwrap(parseBackup(games, text)).matches).toHaveLength(1);
  });
});

describe("an import", () => {
  const imported = (text: string) => [unwrap(readImport(games, text))];

  it("keeps a record's date, and tells apart two matches with the same moves", async () => {
    const user = new User();
    const store = openLocalStore(scratchFolder());
    for (let count = 0; count < 2; count++) {
      await user.run(["rps", "--players", "2"], lines("Ann", "Bob", "", "rock", "paper"));
      const record = (await user.run(["export"])).stdout;
      expect(await mergeMatches(store, imported(record))).toMatchObject({ added: 1 });
      expect(await mergeMatches(openLocalStore(user.home), imported(record))).toMatchObject({ known: 1 });
    }
    const starts = (list) => list.map(({ id, startedAt }) => [id, new Date(startedAt).getTime()]);
    expect(starts(await store.list())).toEqual(starts(await user.json(["history"])));
  });

  it("keeps the score of a record of release 1.0, and does not double its match", async () => {
    const matches = imported(readFileSync(join(FORMAT_1, "golden-rush.jsonl"), "utf8"));
    expect(matches[0].summary).toMatchObject({ practice: false, leaderboard: { size: 5 } });
    expect(await mergeMatches(openLocalStore(userOfRelease1().home), matches)).toMatchObject({ known: 1 });
  });
});
