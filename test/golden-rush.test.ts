import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { lines, ROOT, User } from "./support/command.ts";

const PROMPT = /\(P(\d)\), step up, down, left or right\?\n/g;
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Reads the last board as a person would. P1 heads for the nearest resource, and P2 keeps away from them. */
function chooseStep(output: string, mark: string) {
  const rows = output
    .match(/^ \d( +(\.|[DGSB]|P\d)){5}$/gm)
    .slice(-5)
    .map((row) => row.trim().split(/ +/).slice(1));
  const cells = rows.flatMap((row, y) => row.map((text, x) => ({ x, y, text })));
  const me = cells.find(({ text }) => text === mark);
  const options = Object.entries(STEPS)
    .map(([step, [dx, dy]]) => ({ step, to: cells.find(({ x, y }) => x === me.x + dx && y === me.y + dy) }))
    .filter(({ to }) => to && !to.text.startsWith("P"));
  const nearest = ({ to }) =>
    Math.min(
      ...cells
        .filter(({ text }) => /^[DGSB]$/.test(text))
        .map(({ x, y }) => Math.abs(x - to.x) + Math.abs(y - to.y)),
    );
  return options.sort((a, b) => nearest(a) - nearest(b)).at(mark === "P1" ? 0 : -1).step;
}

async function play(game, stepLimit: number) {
  const prompts = () => [...game.seen.stdout.matchAll(PROMPT)];
  for (let steps = 0; steps < stepLimit; steps++) {
    await expect
      .poll(() => prompts().length > steps || game.seen.stdout.includes("all-time"), {
        interval: 2,
      })
      .toBe(true);
    if (prompts().length === steps) return;
    game.type(lines(chooseStep(game.seen.stdout, `P${prompts().at(-1)[1]}`)));
  }
}

it("prints the rules file, then asks each question until it is answered", async () => {
  const { stdout } = await new User().run(
    ["golden-rush"],
    lines("3", "1", "Ann", "godlike", "HARD", "4", "26", "ten", "7", "sideways"),
  );
  expect(stdout.startsWith(readFileSync(join(ROOT, "gamerule.txt"), "utf8"))).toBe(true);
  expect(stdout).toMatch(
    /from 1 to 2, not "3"[\s\S]*not "godlike"[\s\S]*(from 5 to 25, not[\s\S]*){3}is not a step/,
  );
  expect(stdout).toMatch(
    /^ +a +b +c +d +e +f +g\n( \d( +\S+){7}\n){7}P1 Ann: 0 \(total 0\) +P2 Computer: \d+/m,
  );
});

it("is interrupted, resumed and won, and the winner is on the leaderboard the next time", async () => {
  const user = new User();
  const first = user.start(["golden-rush"]);
  first.type(lines("2", "Ann Lee", "Bob", "5"));
  await play(first, 3);
  await first.sees(/(steps [\s\S]*){3}right\?\n$/);
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/Bye!\n$/) });

  const second = user.start(["resume"]);
  await play(second, 5000);
  const { stdout, status } = await second.ended;
  const [, name, total] = /^(Ann Lee|Bob) wins the match, (\d+) to \d+\.$/m.exec(stdout);
  expect(stdout).toMatch(/wins round 1, \d+ to \d+\.\nTotals: Ann Lee \d+/);
  expect(stdout).toMatch(
    new RegExp(`Leaderboard, size 5\n.*\n +1 +${name} +${total}[^]*all-time\n.*\n +1 +${name} +${total}`),
  );
  expect(status).toBe(0);
  expect(await user.json(["scores", "golden-rush"])).toEqual([
    { size: 5, against: "Bob", name, score: Number(total) },
  ]);
});

it("walks a step a turn, by typed steps or to a square, and asks again when a step is blocked", async () => {
  const { stdout } = await new User().run(
    "golden-rush --players 1 --name Ann --level hard --size 5 --seed 3".split(" "),
    lines("ddd", "b2", "w"),
  );
  const told = stdout.match(/^Ann steps \w+|The walk stops|^Ann \(P1\)/gm);
  expect(told.join("|").replaceAll("Ann steps ", "").replaceAll("Ann (P1)", "?")).toBe(
    "?|right|The walk stops|?|left|left|left|?|up|?",
  );
});
