/** What a release's server answered. Every later one must say all of it, and may say more. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "./support/command.ts";
import { serve } from "./support/server.ts";
import { Replay } from "./support/transcript.ts";

const TEXT = readFileSync(join(ROOT, "test/fixtures/format-1/transcript.json"), "utf8");
const KNOWN_TYPES = new Set([...TEXT.matchAll(/"type":"(\w+)"/g)].map(([, type]) => type));
/** A scene may need one seat of three to be drawn first. Missing this many times is as good as impossible. */
const MOST_DEALS = 60;

it.each(JSON.parse(TEXT))("the server answers as in format 1: $name", async ({ flags, steps }) => {
  const server = await serve(flags);
  let isPlayed = false;
  for (let deals = 0; deals < MOST_DEALS && !isPlayed; deals++)
    isPlayed = await new Replay(server, KNOWN_TYPES).play(steps);
  expect(isPlayed, "chance dealt as in the transcript").toBe(true);
});
