import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { unwrap } from "../../src/core/result.ts";
import { createBot, createMatch } from "../../src/library/index.ts";
import { ROOT } from "../support/command.ts";
import { expectStarterToPlay, VARIANTS } from "../support/starters.ts";

it.each([
  ["rps", { throws: 10 }],
  ["battleship", {}],
  ["golden-rush", { size: 5 }],
])("the Python starter plays %s on the library's messages", async (game, config) => {
  const match = unwrap(createMatch(game, { config, seed: "starter" }));
  const rival = unwrap(createBot("easy", match.start(1)));
  const python = spawn("python3", [join(ROOT, "starters", game, "bot.py")], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => void python.kill());
  const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
  const send = (message) => python.stdin.write(`${JSON.stringify(message)}\n`);
  send(match.start(0));
  while (!match.outcome) {
    const [seat] = match.toMove;
    if (seat === 0) send(match.turn(0));
    unwrap(match.play(seat, seat === 0 ? (await replies.next()).value : rival.move(match.turn(1))));
  }
  expect(match.outcome.reason).toBe("rules");
});

it.each(Object.keys(VARIANTS))(
  "new-bot prints a command with which the %s starter in python finishes a tournament",
  (game) => expectStarterToPlay(game, "python"),
);
