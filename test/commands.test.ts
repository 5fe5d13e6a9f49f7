import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lines, ROOT, User } from "./support/command.ts";

const SHORT_GAME = lines("Tim", "", "rock", "paper", "!exit");

describe("the command line", () => {
  it("has help with examples, and a version", async () => {
    const user = new User();
    expect(await user.run(["--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/golden-rush[\s\S]*Examples:/),
    });
    expect((await user.run(["--version"])).stdout).toBe(
      `${JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version}\n`,
    );
  });

  it("names every command within one screen, and describes each under `help`", async () => {
    const user = new User();
    const brief = (await user.run(["--help"])).stdout;
    const rows = brief.trimEnd().split("\n");
    expect(rows.length).toBeLessThanOrEqual(24);
    expect(rows.filter((row) => row.length > 80)).toEqual([]);

    const full = (await user.run(["help"])).stdout;
    expect(full).toMatch(/resume .* continue an unfinished match/);
    for (const name of full.match(/(?<=^ {2})(?!rushambo)[a-z][a-z-]*/gm))
      expect(brief).toMatch(new RegExp(` ${name}\\b`));
  });

  it.each([
    ["chess", /The commands are rps, battleship/],
    ["rps --size 5", /accepts .*--options/],
    ["rps --level godlike", /easy, medium, hard or expert/],
    ["rps --options a,b,c,d", /odd number/],
    ["rps --rule most", /half or alternating/],
    ["rps --throws 100001", /1 to 100,000/],
    ["rps --players 3", /1 to 2/],
    ["rps --name A --name a", /both be called/],
    ["rps --players 1 --name A --name B", /2 names for 1 player/],
    ["battleship --size 27", /5 to 26/],
    ["battleship --players 3 --bots 2", /2 to 4 seats/],
    ["battleship --size 5 --no-touch", /cannot fit/],
    ["golden-rush --size 5.5", /whole number/],
    ["rules", /The games are rps/],
    ["rules chess", /no game "chess"/],
    ["scores chess", /rps, battleship or golden-rush/],
    ["forget", /missing required argument/],
  ])("refuses `%s` with status 2, and says what is accepted", async (typed, message) => {
    expect(await new User().run(typed.split(" "))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  it.each([
    ["resume", /no unfinished match/],
    ["resume 0badc0de", /no saved match "0badc0de"/],
    ["review", /no saved match yet/],
    ["export", /no finished match/],
    ["export 0badc0de", /no saved match/],
    ["replay gone.jsonl", /gone.jsonl: there is no such file/],
    ["verify .", /it is a folder/],
  ])("fails `%s` with status 1, and makes no files", async (typed, message) => {
    const user = new User();
    expect(await user.run(typed.split(" "))).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(user.folder)).toEqual([]);
  });

  it("shows who beats whom, and points to rpsls", async () => {
    const { stdout } = await new User().run([
      "rules",
      "rps",
      "--options",
      "rock,paper,scissors,lizard,spock",
    ]);
    expect(stdout).toMatch(/^rock beats lizard and spock$[\s\S]*preset rpsls/m);
  });

  it("has a numbered menu", async () => {
    const { stdout } = await new User().run([], lines("99", "4", "6", "1", "Tim", "", "!rating"));
    expect(stdout).toMatch(
      /1\. Rock-Paper-Scissors[\s\S]*not on the menu[\s\S]*no unfinished[\s\S]*No matches[\s\S]*Your rating: 0\nBye!\n$/,
    );
  });

  it("stops quietly when its reader does", async () => {
    const game = new User().start(["rps"]);
    game.child.stdout.destroy();
    game.type(SHORT_GAME);
    expect(await game.ended).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("a saved match", () => {
  it("is listed, exported, replayed and verified", async () => {
    const user = new User();
    await user.run(["rps"], SHORT_GAME);
    await user.run(["battleship"], lines("random"));
    const history = await user.json(["history"]);
    expect(history).toMatchObject([
      { game: "battleship", finished: false },
      { game: "rps", finished: true },
    ]);

    const record = (await user.run(["export", history[1].id])).stdout;
    expect(
      record
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { format: 1, game: "rps", rules: 1, players: [{ name: "Tim" }, { name: "Computer", level: "easy" }] },
      ...["rock", "paper"].flatMap((move, step) => [
        { type: "seal", step, seat: 1 },
        { step, seat: 0, move },
        { step, seat: 1, salt: expect.any(String) },
      ]),
      { type: "end", reason: "left" },
    ]);

    // PowerShell's `>` writes UTF-16.
    writeFileSync(join(user.folder, "match.jsonl"), `\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le");
    const replayed = await user.run(["replay", "match.jsonl"]);
    expect(replayed).toEqual(await user.run(["replay", history[1].id]));
    expect(replayed.stdout.trim().split("\n")).toHaveLength(7);
    expect(await user.run(["replay", "match.jsonl", "--step", "3"])).toEqual({
      status: 2,
      stdout: "",
      stderr: "rushambo: There is no step 3: the match ended at step 2.\n",
    });
    expect(await user.json(["verify", "match.jsonl"])).toMatchObject({ finished: true, moves: 4, seals: 2 });
  });

  it("is the latest one when no id is given, and for export the latest that is finished", async () => {
    const user = new User();
    await user.run(["rps"], SHORT_GAME);
    await user.run(["battleship"], lines("random"));
    const [latest, finished] = await user.json(["history"]);
    for (const command of ["review", "replay", "verify"])
      expect(await user.run([command])).toEqual({ ...(await user.run([command, latest.id])), status: 0 });
    expect(await user.run(["export"])).toEqual({
      ...(await user.run(["export", finished.id])),
      stderr: expect.stringContaining(finished.id),
    });
  });

  it("is exported and backed up through npm, whose banner does no harm and whose errors show", async () => {
    const user = new User();
    await user.run(["rps"], SHORT_GAME);
    // `npm test` hands its settings down, and they must come from the clone alone.
    const env = { ...user.env, npm_config_loglevel: undefined };
    const npm = (...args: string[]) => spawnSync("npm", args, { cwd: ROOT, env, encoding: "utf8" });
    expect(npm("start", "--silent", "--", "export").stdout).toBe((await user.run(["export"])).stdout);
    writeFileSync(join(user.folder, "match.jsonl"), npm("start", "--", "export").stdout);
    writeFileSync(join(user.folder, "backup.jsonl"), npm("start", "--", "backup", "-").stdout);
    expect((await user.run(["verify", "match.jsonl"])).status).toBe(0);
    expect((await user.run(["restore", "backup.jsonl"])).stdout).toContain("here already");
    expect(npm("run", "no-such-script").stderr).toContain("Missing script");
  });

  it("can be deleted, once", async () => {
    const user = new User();
    for (const _ of [0, 1]) await user.run(["rps"], SHORT_GAME);
    const [gone, kept] = await user.json(["history"]);
    expect(await user.run(["delete", gone.id])).toMatchObject({ status: 0, stdout: `Deleted ${gone.id}.\n` });
    expect(await user.json(["history"])).toEqual([kept]);
    expect(await user.run(["delete", gone.id])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("There is no saved match"),
    });
  });

  it("is kept twice if it is played on in two places", async () => {
    const user = new User();
    await user.run(["rps", "--throws", "9"], SHORT_GAME);
    const [one, other] = [user.start(["resume"]), user.start(["resume"])];
    for (const game of [one, other]) await game.sees("After 2 throws");
    for (const game of [one, other]) {
      game.child.stdin.end(lines("rock"));
      await game.ended;
    }
    expect(other.seen.stderr).toContain("goes on here as a copy");
    for (const { id } of await user.json(["history"]))
      expect(await user.json(["verify", id])).toMatchObject({ moves: 6, seals: 3 });
    expect(await user.json(["history"])).toHaveLength(2);
  });
});

describe("a store that cannot be used", () => {
  const PLAYED_ON = { status: 0, stdout: expect.stringMatching(/start\n.*\n.*\nBye!\n$/) };

  it("is reported when the data folder cannot be made, and play goes on", async () => {
    const user = new User();
    writeFileSync(user.home, "a file");
    const result = await user.run(["rps"], SHORT_GAME);
    expect(result).toMatchObject(PLAYED_ON);
    expect(result.stderr.match(/Play goes on, unsaved/g)).toHaveLength(1);
  });

  it.each([
    ["overwritten", (bytes: Buffer) => bytes.fill("x")],
    ["cut short", (bytes: Buffer) => bytes.subarray(0, bytes.length - 5000)],
    ["damaged in one page", (bytes: Buffer) => bytes.fill("x", bytes.length - 4096)],
  ])("is left untouched when it is %s", async (_, damage) => {
    const user = new User();
    mkdirSync(user.home);
    await user.run(["battleship"]);
    const path = join(user.home, "rushambo.db");
    const damaged = damage(readFileSync(path));
    writeFileSync(path, damaged);
    expect(await user.run(["rps"], SHORT_GAME)).toMatchObject({
      ...PLAYED_ON,
      stderr: expect.stringContaining("damaged"),
    });
    expect(await user.run(["history"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("damaged"),
    });
    expect(readFileSync(path).equals(damaged)).toBe(true);
  });
});
