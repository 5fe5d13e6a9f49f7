/** Runs bots from links in the workshop, in any engine. */
import { expect, onTestFinished } from "vitest";
import { formatShared } from "../../src/client/workshop/sharing.ts";
import type { Engine } from "./engines.ts";
import { PATIENCE } from "./patience.ts";
import { listener, probe } from "./sandbox-probe.ts";
import { staticHost } from "./static-host.ts";

/** `patience` is how long a run may take. */
export async function workshopIn(launch: () => Promise<Engine>, patience = PATIENCE) {
  const [engine, host, { url, heard }] = await Promise.all([launch(), staticHost(), listener()]);
  onTestFinished(() => engine.close());
  const textOf = (selector: string) =>
    engine.evaluate(`document.querySelector("${selector}")?.textContent ?? ""`);
  const sees = (selector: string, text: string) =>
    expect.poll(() => textOf(selector), { ...patience, interval: 100 }).toMatch(text);

  /** Opens a link to a bot that is bound to forfeit, presses Run, and gives the reason. */
  async function run(language: string, text: string, limits = {}) {
    const assignment = {
      game: "rps",
      rules: { throws: 100_000 },
      grade: { easy: 100 },
      timeMs: 60_000,
      ...limits,
    };
    await engine.evaluate(
      `void location.assign("#/workshop/rps/${await formatShared({ code: { language, text }, assignment })}")`,
    );
    await sees(".workshop:not(:has(.verdict)) .hint", "came in a link");
    expect(await textOf(".activity")).not.toContain("Stop");
    await engine.evaluate(`document.querySelector(".controls .primary").click()`);
    await sees(".verdict", "forfeits");
    return textOf(".verdict");
  }

  await engine.goto(host.url);
  await engine.evaluate(`void caches.open("rushambo").then(() => { document.body.dataset.cached = "" })`);
  await sees("[data-cached]", "Rushambo");
  return { engine, heard, sees, run, probe: probe(url) };
}

/** Python is handed the whole of JavaScript. It cannot wait for a promise, so it plays on until the probe has ended. */
export async function expectPythonConfined({ run, probe, heard }) {
  const python = `import js, sys
js.eval(${JSON.stringify(`${probe}.then((text) => { self.found = text; })`)})
for line in sys.stdin:
    if hasattr(js, "found"): raise Exception(js.found)
    if "legal" in line: print("rock", flush=True)`;
  expect(await run("python", python)).toContain("reached: []");
  expect(heard.connections).toBe(0);
}
