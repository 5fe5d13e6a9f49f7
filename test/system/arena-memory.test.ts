/** The sandbox's limit on memory. */
import { expect, test } from "vitest";
import { byName, handIn } from "../support/class.ts";
import { User } from "../support/command.ts";
import { holding, java, play, python } from "../support/hungry-bots.ts";

test("a bot that uses more than --memory-mb is told so, however it takes the memory", async () => {
  const user = new User();
  const names = ["briefly", "children", "java", "node", "python"];
  const child = 'if os.fork() == 0:\n        table = b"x" * (80 << 20)\n        time.sleep(60)';
  handIn(user, {
    briefly: python('len(b"x" * int("200000000"))'),
    children: python(`import os, time\nfor _ in range(3):\n    ${child}\ntime.sleep(60)`),
    java: java(200),
    node: holding(200),
    python: python('table = b"x" * (200 << 20)'),
  });
  const forfeits = byName((await play(user, "--memory-mb", "150")).forfeits);
  const detail = "It used more than the limit of 150 MB of memory (--memory-mb).";
  expect(forfeits).toMatchObject(Object.fromEntries(names.map((name) => [name, { count: 2, detail }])));
});
