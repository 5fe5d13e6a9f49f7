import { expect, test } from "vitest";
import { survivors, unruly } from "./support/bots.ts";
import { QUICK } from "./support/class.ts";
import { User } from "./support/command.ts";

test("the review of a bot's crash leads to asking it again, before and after it is mended", async () => {
  const user = new User();
  await user.json(["arena", "rps", unruly("crash"), "easy", ...QUICK, "--jobs", "1", "--records", "out"]);
  const { stdout } = await user.run(["review", "out/1-2-000002.jsonl"]);
  const flags = /rushambo ask BOT (out\S+ --step 2 --seat 1)\n/.exec(stdout)[1].split(" ");
  const ask = (bot: string) => ["ask", bot, ...flags, "--time-ms", "60000"];

  const again = await user.run(ask(unruly("crash")));
  expect(again.stdout).toMatch(
    /\nNow: a crash\. It exited with status 1\.\n {2}\| my last words at turn 3\n/,
  );
  expect(again.stdout).not.toContain("\x1b");
  expect(await user.json(ask(unruly("none", "stubborn")))).toMatchObject({
    recorded: { step: 2, move: null, forfeit: { reason: "crash" } },
    now: { step: 2, move: "rock", forfeit: null, stderr: [] },
    earlierTurns: 2,
    differedAt: [],
  });
  expect(survivors(user)).toEqual([]);
});
