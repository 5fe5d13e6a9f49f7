/** Code from a link is a stranger's. In each engine, it must reach nothing and hold nothing. */
import { expect, onTestFinished, test } from "vitest";
import { formatShared } from "../../src/client/workshop/sharing.ts";
import { PATIENCE } from "../support/command.ts";
import { ENGINES } from "../support/engines.ts";
import { listener, probe } from "../support/sandbox-probe.ts";
import { staticHost } from "../support/static-host.ts";

const ASSIGNMENT = { game: "rps", rules: { throws: 100_000 }, grade: { easy: 100 }, timeMs: 60_000 };
const IMPATIENT = { ...ASSIGNMENT, timeMs: 100, startMs: 0 };

test.each(Object.entries(ENGINES))("in %s, a bot from a link is confined", async (_, launch) => {
  const [engine, host, { url, heard }] = await Promise.all([launch(), staticHost(), listener()]);
  onTestFinished(() => engine.close());
  const textOf = (selector: string) =>
    engine.evaluate(`document.querySelector("${selector}")?.textContent ?? ""`);
  const sees = (selector: string, text: string | RegExp) =>
    expect.poll(() => textOf(selector), PATIENCE).toMatch(text);
  async function run(language: string, text: string, assignment = ASSIGNMENT) {
    const address = `#/workshop/rps/${await formatShared({ code: { language, text }, assignment })}`;
    await engine.evaluate(`void location.assign("${address}")`);
    await sees(".workshop:not(:has(.verdict)) .hint", "came in a link");
    expect(await textOf(".activity")).not.toContain("Stop");
    await engine.evaluate(`document.querySelector(".controls .primary").click()`);
    await sees(".verdict", "forfeits");
    return textOf(".verdict");
  }
  await engine.goto(host.url);
  await engine.evaluate(`void caches.open("rushambo").then(() => { document.body.dataset.cached = "" })`);
  await sees("[data-cached]", "Rushambo");

  expect(await run("js", `throw new Error(await ${probe(url)});`)).toContain("reached: []");
  // Python waits for nothing, so it plays on until the probe has ended.
  const python = `import js, sys
js.eval(${JSON.stringify(`${probe(url)}.then((text) => { self.found = text; })`)})
for line in sys.stdin:
    if hasattr(js, "found"): raise Exception(js.found)
    if "legal" in line: print("rock", flush=True)`;
  expect(await run("python", python)).toContain("reached: []");
  expect(heard.connections).toBe(0);

  expect(await run("js", "for (;;);", IMPATIENT)).toContain("no reply within 100 ms");
  expect(await run("js", "for (;;) postMessage(1);", IMPATIENT)).toContain("no reply within 100 ms");
  expect(await run("js", 'for (;;) console.log("x");')).toContain("only one line");
  expect(await engine.evaluate(`document.querySelectorAll("iframe").length`)).toBe(0);

  // In a worker of the page's own, the same probe does get through.
  const control = JSON.stringify(`${probe(url)}.then(postMessage)`);
  await engine.evaluate(
    `void (new Worker(URL.createObjectURL(new Blob([${control}]))).onmessage = ({ data }) => { document.title = data; })`,
  );
  for (const way of ["fetch", "request", "nested", "database", "caches", "origin"]) await sees("title", way);
  expect(heard.connections).toBeGreaterThan(0);
});
