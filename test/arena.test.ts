import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readMatch } from "../src/core/read-match.ts";
import { games } from "../src/games/index.ts";
import { linesIn, unruly } from "./support/bots.ts";
import { User } from "./support/command.ts";
import { openTerminal } from "./support/terminal.ts";

const arena = (words: string, ...more: string[]) => ["arena", ...words.split(" "), ...more];
const withoutTimes = ({ times, reused, ...report }) => report;

function recordsIn(user: User, folder: string) {
  const names = readdirSync(join(user.folder, folder)).sort();
  return names.map((name) => readFileSync(join(user.folder, folder, name), "utf8"));
}

describe("a tournament", () => {
  test.each(["battleship", "golden-rush"])("of %s puts hard above medium above easy", async (game) => {
    const { standings } = await new User().json(arena(`${game} easy hard medium --matches 60 --seed order`));
    expect(standings.map(({ bot }) => bot)).toEqual(["hard", "medium", "easy"]);
    for (const { wins, draws, losses, forfeits, elo, eloInterval } of standings) {
      expect([wins + draws + losses, forfeits]).toEqual([120, 0]);
      expect(eloInterval[0]).toBeLessThan(elo);
      expect(eloInterval[1]).toBeGreaterThan(elo);
    }
  });

  test("counts the shots that it took to sink a fleet", async () => {
    const user = new User();
    const { standings } = await user.json(arena("battleship hard easy --matches 4 --seed s --records out"));
    const shots = recordsIn(user, "out").flatMap((text) => {
      const { events, header } = readMatch(games, text).value;
      return events.filter(({ type, seat }) => type === "shot" && header.players[seat].level === "hard");
    });
    expect(standings[0]).toMatchObject({ wins: 4, measure: { value: shots.length / 4 } });
  });

  test("gives the same results and records whatever --jobs is", async () => {
    const user = new User();
    const run = (jobs: number, seed: string) =>
      user.json(
        arena(
          `rps easy hard easy --throws 20 --matches 45 --seed ${seed} --jobs ${jobs} --records ${seed}${jobs}`,
        ),
      );
    const [one, three, other] = [await run(1, "a"), await run(3, "a"), await run(1, "b")];
    expect(withoutTimes(three)).toEqual(withoutTimes(one));
    expect(recordsIn(user, "a3")).toEqual(recordsIn(user, "a1"));
    expect(other.standings).not.toEqual(one.standings);
    expect(one).toMatchObject({ played: 135, finished: true });
    expect(one.standings.map(({ name }) => name).sort()).toEqual(["easy #1", "easy #3", "hard"]);
  });

  test("plays each pair on one deal with the seats swapped, in records that replay", async () => {
    const user = new User();
    await user.json(arena("golden-rush medium hard --size 6 --mirror --matches 4 --records out"));
    const matches = recordsIn(user, "out").map((text) => readMatch(games, text).value);
    expect(matches.map(({ header }) => header.players[0].level)).toEqual([
      "medium",
      "hard",
      "medium",
      "hard",
    ]);
    const [first, second, third] = matches.map(({ entries }) =>
      entries.filter(({ seat }) => seat === "chance").slice(0, 2),
    );
    expect(second.map(({ move }) => move)).toEqual(first.map(({ move }) => move));
    expect(third[0].move).not.toBe(first[0].move);
    expect(await user.run(["replay", "out/1-2-000001.jsonl"])).toMatchObject({ status: 0, stderr: "" });
  });

  test("measures the lead over 1,000 throws, and tells a bot only what is its own", async () => {
    const user = new User();
    const report = await user.json(
      arena("rps expert", unruly("none"), ..."--matches 2 --jobs 1 --log log".split(" ")),
    );
    expect(report.config.throws).toBe(1000);
    expect(report.standings[0].measure.value).toBeGreaterThanOrEqual(980);
    expect(report.crossTable).toEqual([
      [null, { wins: 2, draws: 0, losses: 0 }],
      [{ wins: 0, draws: 0, losses: 2 }, null],
    ]);
    expect(report.times.map(({ moves }) => moves)).toEqual([2000, 1999]);
    const messages = linesIn(user, "log/bot-2-from-1-2-000001.jsonl").map((line) => JSON.parse(line));
    expect(messages[1]).toEqual({
      type: "turn",
      step: 0,
      view: { throws: 0, wins: [0, 0] },
      events: [],
      timeMs: 1000,
      legal: ["rock", "paper", "scissors"],
    });
    expect(messages.filter(({ type }) => type === "start").map(({ seat }) => seat)).toEqual([1, 0]);
    expect(JSON.stringify(messages)).not.toContain(report.seed);
    expect([linesIn(user, "pids").length, linesIn(user, "closed")]).toEqual([1, ["yes"]]);
  });

  test("--until-sure stops early, at the same match whatever --jobs is", async () => {
    const user = new User();
    const run = (jobs: number) =>
      user.json(arena(`battleship medium hard --until-sure --seed s --jobs ${jobs} --records ${jobs}`));
    const [one, three] = [await run(1), await run(3)];
    expect(one).toMatchObject({ verdict: { better: "hard" }, finished: true });
    expect(one.played).toBeLessThan(500);
    expect(withoutTimes(three)).toEqual(withoutTimes(one));
    expect(recordsIn(user, "3")).toHaveLength(one.played);
  });

  test("shows a bar with the time left, and at Ctrl-C the standings so far", async () => {
    const terminal = openTerminal(new User(), arena("rps easy hard --matches 1000000 --jobs 1"));
    await terminal.sees(/\[[#.]+\] [\d,]+ of 1,000,000, about .+ left/);
    terminal.type("\x03");
    expect(await terminal.ended).toBe(1);
    expect(terminal.scrollback()).toMatch(
      /of 1,000,000 matches[\s\S]+95% interval[\s\S]+Lead per[\s\S]+Stopped early/,
    );
    expect(terminal.scrollback()).not.toContain(" left");
  });
});

describe("--records", () => {
  test("goes on after Ctrl-C to the result of an unbroken run, with no seed given", async () => {
    const user = new User();
    const command = (matches: number, ...more: string[]) =>
      arena(`rps easy hard --throws 50 --json --matches ${matches}`, ...more);
    const first = user.start(command(1_000_000, "--records", "out", "--jobs", "1"));
    await expect.poll(() => linesIn(user, "out/1-2-000004.jsonl").length).toBeGreaterThan(0);
    first.child.kill("SIGINT");
    const { played, finished, seed } = JSON.parse((await first.ended).stdout);
    expect([finished, recordsIn(user, "out").length]).toEqual([false, played]);

    const written = () => statSync(join(user.folder, "out/1-2-000001.jsonl")).mtimeMs;
    const before = written();
    truncateSync(join(user.folder, "out/1-2-000002.jsonl"), 400);
    const resumed = await user.json(command(played + 10, "--records", "out"));
    expect(withoutTimes(resumed)).toEqual(
      withoutTimes(await user.json(command(played + 10, "--seed", seed))),
    );
    expect(resumed.times[0].moves).toBe(11 * 50);
    expect(written()).toBe(before);
  });

  test("leaves another tournament's folder as it is", async () => {
    const user = new User();
    await user.json(arena("rps easy hard --throws 5 --matches 2 --records out"));
    const before = recordsIn(user, "out");
    for (const other of ["rps easy hard --throws 5 --seed x", "battleship easy hard"]) {
      const { status, stderr } = await user.run(arena(`${other} --records out`));
      expect([status, stderr]).toEqual([1, expect.stringContaining("holds another tournament")]);
    }
    expect(recordsIn(user, "out")).toEqual(before);
  });

  test("names a folder that cannot be written", async () => {
    const user = new User();
    writeFileSync(join(user.folder, "out"), "");
    const { status, stderr } = await user.run(arena("rps easy hard --records out"));
    expect([status, stderr]).toEqual([
      1,
      "rushambo: Cannot write out: a file is where a folder should be.\n",
    ]);
  });
});

test.each([
  [["rps", "easy"], "2 to 100 bots, not 1"],
  [["rps", "easy", "expret"], "Did you mean expert?"],
  [
    ["rps", "easy", "./missing", "./missing"],
    'rushambo: The bot "./missing" cannot start: there is no program ./missing.\n',
  ],
  [["rps", "easy", "medium", "hard", "--until-sure"], "compares two bots"],
  [["battleship", "easy", "hard", "--size", "4"], "from 5 to 26"],
])("%j is refused before play", async (words, reason) => {
  const { status, stdout, stderr } = await new User().run(["arena", ...words]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.split(reason)).toHaveLength(2);
});
