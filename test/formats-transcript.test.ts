/** What a release's server answered. Every later one must say all of it, and may say more. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "./support/command.ts";
import { serve } from "./support/server.ts";
import { Replay } from "./support/transcript.ts";

/** A scene may need one seat of three to be drawn first. Missing this many times is as good as impossible. */
const MOST_DEALS = 60;

/** The one refusal that states a limit which has been raised since. */
const RAISED_LIMIT = [
  "a whole number from 100 to 86,400,000",
  "whole milliseconds, from 100 up to 7 days",
] as const;

describe.each(["format-1", "release-1.1", "release-2.0"])("the server answers as in %s", (folder) => {
  const text = readFileSync(join(ROOT, "test/fixtures", folder, "transcript.json"), "utf8").replace(
    ...RAISED_LIMIT,
  );
  const knownTypes = new Set([...text.matchAll(/"type":"(\w+)"/g)].map(([, type]) => type));

  it.each(JSON.parse(text))("$name", async ({ flags, steps }) => {
    const server = await serve(flags);
    let isPlayed = false;
    for (let deals = 0; deals < MOST_DEALS && !isPlayed; deals++)
      isPlayed = await new Replay(server, knownTypes).play(steps);
    expect(isPlayed, "chance dealt as in the transcript").toBe(true);
  });
});
