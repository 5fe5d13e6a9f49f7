/** The full screen in a real pseudo-terminal: how soon it first draws, and how soon it answers a key. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { at, range, sum } from "../../src/core/lists.ts";
import { packagePath } from "../../src/node/package-files.ts";
import { printTable, type Suite } from "../suite.ts";

const STARTS = 21;
/** The most that the first frame may take, as a multiple of bare Node. */
const BUDGET = 7;
/** Few enough to stay within one round: 8 x 25 moves that collect nothing would end it. */
const KEYS = 90;
/** A held key repeats about 30 times a second. */
const REPEAT_MS = 33;
const END_OF_FRAME = "\x1b[?2026l";
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the codes that erase, and so flicker
const ERASING = /\x1b(?:\[\d*[JK]|c)/g;

const command = packagePath("dist/cli/rushambo.js");

interface Session {
  type(keys: string): void;
  /** Collects output until it includes `text`, or the program ends. */
  until(text: string): Promise<string>;
  readonly ended: Promise<unknown>;
}

function open(home: string, args: readonly string[], [cols, rows] = [80, 24]): Session {
  const env = { PATH: process.env.PATH, LC_ALL: "C.UTF-8", RUSHAMBO_HOME: home };
  const pty = spawn(process.execPath, [...args], { name: "xterm-256color", cols, rows, cwd: home, env });
  const ended = new Promise((resolve) => pty.onExit(resolve));
  const until = (text: string): Promise<string> =>
    new Promise((resolve) => {
      let written = "";
      const listener = pty.onData((data) => {
        written += data;
        if (!written.includes(text)) return;
        listener.dispose();
        resolve(written);
      });
      void ended.then(() => resolve(written));
    });
  return { type: (keys) => pty.write(keys), until, ended };
}

function quantile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.floor(share * (values.length - 1)),
  );
}

/** The cases take turns, so that a busy moment slows them all alike. Bare Node is timed to its first output. */
async function firstFrames(home: string, starts: number): Promise<void> {
  const cases = [
    { name: "Bare Node", args: ["-e", "console.log('up')"], marker: "up" },
    { name: "The menu", args: [command], marker: END_OF_FRAME },
    { name: "A set-up, read from the database", args: [command, "golden-rush"], marker: END_OF_FRAME },
  ];
  const times = cases.map((): number[] => []);
  for (const _ of range(starts)) {
    for (const [index, { args, marker }] of cases.entries()) {
      const started = performance.now();
      const session = open(home, args);
      await session.until(marker);
      at(times, index).push(performance.now() - started);
      if (marker === END_OF_FRAME) session.type("\x03");
      await session.ended;
    }
  }
  const medians = times.map((each) => quantile(each, 0.5));
  printTable(
    ["First frame", `Median of ${starts}`, "Times bare Node", "Budget"],
    cases.map(({ name }, index) => [
      name,
      `${at(medians, index).toFixed(0)} ms`,
      (at(medians, index) / at(medians, 0)).toFixed(1),
      index === 0 ? "" : BUDGET,
    ]),
  );
}

/** Walks to and fro on the largest board, saving after each step as in any match. */
async function keysToFrames(
  home: string,
  size: [number, number],
  seed: string,
): Promise<(string | number)[]> {
  const session = open(
    home,
    [command, "golden-rush", "--size", "25", "--level", "easy", "--seed", seed],
    size,
  );
  await session.until(END_OF_FRAME);
  session.type("\r ");
  await session.until("Your turn");
  const [times, frames]: [number[], string[]] = [[], []];
  for (const count of range(KEYS)) {
    await new Promise((resolve) => setTimeout(resolve, REPEAT_MS));
    // The log or the status line changes with every step and every refusal.
    const drawn = session.until(END_OF_FRAME);
    const started = performance.now();
    session.type("wdsa".charAt(count % 4));
    frames.push(await drawn);
    times.push(performance.now() - started);
  }
  session.type("\x03");
  await session.ended;
  return [
    size.join("x"),
    `${quantile(times, 0.5).toFixed(1)} ms`,
    `${quantile(times, 0.95).toFixed(1)} ms`,
    sum(frames.map((frame) => frame.match(ERASING)?.length ?? 0)),
  ];
}

export const run: Suite = async ({ scale, seed }) => {
  const home = mkdtempSync(join(tmpdir(), "rushambo-bench-"));
  printTable(
    ["Key to frame, 25x25 Golden Rush", `Median of ${KEYS}`, "95th percentile", "Erasures"],
    [await keysToFrames(home, [80, 24], seed), await keysToFrames(home, [160, 50], seed)],
  );
  await firstFrames(home, Math.ceil(STARTS * scale));
  rmSync(home, { recursive: true });
};
