/** `npm run bench -- [suite…] [--scale N] [--seed S] [--file F]`: runs the named suites, or all of them. */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { listOf } from "../src/core/text.ts";
import type { Suite } from "./suite.ts";

const suites: Readonly<Record<string, () => Promise<{ run: Suite }>>> = {
  // Strength
  levels: () => import("./strength/levels.ts"),
  battleship: () => import("./strength/battleship/shots.ts"),
  "battleship-habits": () => import("./strength/battleship/habits.ts"),
  "battleship-variants": () => import("./strength/battleship/variants.ts"),
  rps: () => import("./strength/rps/matches.ts"),
  "golden-rush": () => import("./strength/golden-rush/matches.ts"),
  search: () => import("./strength/search.ts"),
  daily: () => import("./strength/daily.ts"),
  // Fitting
  "battleship-training": () => import("./training/battleship.ts"),
  "rps-training": () => import("./training/rps.ts"),
  "golden-rush-training": () => import("./training/golden-rush.ts"),
  // Speed
  "start-up": () => import("./front-ends/start-up.ts"),
  loop: () => import("./arena/loop.ts"),
  pipe: () => import("./arena/pipe.ts"),
  "arena-memory": () => import("./arena/memory.ts"),
  "look-ahead": () => import("./arena/look-ahead.ts"),
  "elo-coverage": () => import("./arena/elo-coverage.ts"),
  league: () => import("./arena/league.ts"),
  grading: () => import("./arena/grading.ts"),
  "step-errors": () => import("./arena/step-errors.ts"),
  queue: () => import("./arena/queue.ts"),
  learning: () => import("./learning.ts"),
  // Front ends
  browser: () => import("./front-ends/browser.ts"),
  workshop: () => import("./front-ends/workshop.ts"),
  progress: () => import("./front-ends/progress.ts"),
  link: () => import("./front-ends/link.ts"),
  terminal: () => import("./front-ends/terminal.ts"),
  // Server
  crowd: () => import("./server/crowd.ts"),
  tournament: () => import("./server/tournament.ts"),
  server: () => import("./server/throughput.ts"),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: "string", default: "1" },
    seed: { type: "string", default: "report" },
    file: { type: "string" },
  },
});

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(suites)) {
  const load = suites[name];
  if (!load) throw new Error(`There is no suite ${name}. The suites are ${listOf(Object.keys(suites))}.`);
  console.log(`\n## ${name}`);
  await (await load()).run({ ...values, scale: Number(values.scale) });
}
