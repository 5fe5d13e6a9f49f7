/** Code from a link is a stranger's. In each engine, it must reach nothing and hold nothing. */
import { expect, test } from "vitest";
import { ENGINES } from "../support/engines.ts";
import { expectPythonConfined, workshopIn } from "../support/workshop.ts";

const IMPATIENT = { timeMs: 100, startMs: 0 };

test.each(Object.entries(ENGINES))("in %s, a bot from a link is confined", async (name, launch) => {
  const workshop = await workshopIn(launch);
  const { engine, heard, sees, run, probe } = workshop;
  expect(await run("js", `throw new Error(await ${probe});`)).toContain("reached: []");
  expect(heard.connections).toBe(0);
  // Python runs in the same sandbox. It is slow to start in the other engines, so test/extended tries it there.
  if (name === "Chromium") await expectPythonConfined(workshop);

  expect(await run("js", "for (;;);", IMPATIENT)).toContain("no reply within 100 ms");
  expect(await run("js", "for (;;) postMessage(1);", IMPATIENT)).toContain("no reply within 100 ms");
  expect(await run("js", 'for (;;) console.log("x");')).toContain("only one line");
  await expect.poll(() => engine.evaluate(`document.querySelectorAll("iframe").length`)).toBe(0);

  // In a worker of the page's own, the same probe does get through.
  const control = `URL.createObjectURL(new Blob([${JSON.stringify(`${probe}.then(postMessage)`)}]))`;
  await engine.evaluate(`void (new Worker(${control}).onmessage = ({ data }) => { document.title = data; })`);
  for (const way of ["fetch", "request", "nested", "database", "caches", "origin"]) await sees("title", way);
  expect(heard.connections).toBeGreaterThan(0);
});
