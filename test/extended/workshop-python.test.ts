/** Python in Firefox and WebKit. On a busy machine, WebKitGTK takes most of a minute to start it. */
import { expect, test } from "vitest";
import { ENGINES } from "../support/engines.ts";
import { expectPythonConfined, workshopIn } from "../support/workshop.ts";

const timeout = 300_000;

test.each(["Firefox", "WebKit"])(
  "in %s, Python plays, is confined and can be stopped",
  { timeout },
  async (name) => {
    const workshop = await workshopIn(ENGINES[name], { timeout, interval: 100 });
    await expectPythonConfined(workshop);
    expect(await workshop.run("python", "while True: pass", { timeMs: 3000, startMs: 0 })).toContain(
      "no reply",
    );
  },
);
