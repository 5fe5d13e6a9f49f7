/** Who plays in an `arena`: its fixed opponents first, then its BOT arguments, then its hand-ins. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { isFolderBot, nameOf } from "../agents/bot-spec.ts";
import { folderNameOf } from "../agents/folders/bot-folder.ts";
import { isArchive } from "../agents/folders/files.ts";
import { chooseSandbox } from "../agents/sandbox/choose-sandbox.ts";
import { type Candidate, type Field, readField, withoutClutter } from "../arena/field.ts";
import { studentCalled } from "../arena/hand-ins/layouts.ts";
import { MAX_BOTS, MAX_HAND_INS } from "../arena/limits.ts";
import { numberAlike } from "../arena/names.ts";
import { formatExclusion } from "../arena/report/format-report.ts";
import { keepVersion, previousOf } from "../arena/versions.ts";
import type { Game } from "../core/game.ts";
import { at } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { grouped, printable, quote } from "../core/text.ts";
import { warn } from "../terminal/output.ts";
import { showStatus } from "../terminal/status.ts";
import { outputsOf } from "./arena-outputs.ts";
import type { Plan } from "./arena-plan.ts";
import { accepted, WrongUsage } from "./usage.ts";

/** With more folders than this they are a class's, and no versions are kept of them. */
const MAX_OWN_FOLDERS = 2;

/** How many bots at the start of the list are fixed opponents. */
export function panelOf({ steps, gauntlet }: Plan): number | undefined {
  return steps?.length ?? (gauntlet ? 1 : undefined);
}

/** An argument is a hand-in too if it is graded, or if it is a folder that gets feedback. */
function argumentsOf(
  game: Game,
  bots: readonly string[],
  plan: Plan,
  ignored: readonly string[],
): Candidate[] {
  const names = numberAlike(bots.map((bot) => nameOf(isFolderBot(game, bot) ? folderNameOf(bot) : bot)));
  const getsFeedback = (bot: string, place: number): boolean =>
    plan.feedback !== undefined &&
    plan.handIns === undefined &&
    isFolderBot(game, bot) &&
    !(plan.gauntlet && place === 0);
  const candidates = bots.map((bot, place) => ({
    bot,
    student: plan.steps || getsFeedback(bot, place) ? studentCalled(at(names, place)) : undefined,
  }));
  if (!plan.previous) return candidates;
  const folder = bots.find((bot) => isFolderBot(game, bot));
  if (!folder) throw new WrongUsage("--previous needs a bot that is named by its folder.");
  const previous = previousOf(folder, ignored);
  return [...candidates, { ...previous, student: plan.steps && studentCalled(previous.name ?? "") }];
}

function checkCount(count: number, plan: Plan): void {
  const panel = panelOf(plan);
  const hint =
    panel === undefined && count > MAX_BOTS
      ? ` With --grade or --gauntlet it takes ${grouped(MAX_HAND_INS)}.`
      : "";
  if (panel === undefined ? count < 2 || count > MAX_BOTS : !plan.steps && count < 2)
    throw new WrongUsage(`A tournament takes 2 to ${MAX_BOTS} bots, not ${grouped(count)}.${hint}`);
  if (count === panel) throw new WrongUsage("Name a bot to grade, or give --hand-ins.");
  if (panel !== undefined && count - panel > MAX_HAND_INS)
    throw new WrongUsage(
      `Fixed opponents take on at most ${grouped(MAX_HAND_INS)} bots, not ${grouped(count - panel)}.`,
    );
  if (plan.untilSure && count > 2) throw new WrongUsage(`--until-sure compares two bots, not ${count}.`);
}

function checkPlayable({ specs, excluded }: Field, fixed: readonly Candidate[], { steps }: Plan): void {
  const broken = excluded.filter(({ bot }) => fixed.some((each) => each.bot === bot));
  if (broken.length > 0) {
    const problem = steps
      ? "An opponent of the grade cannot play."
      : "The first bot of the gauntlet cannot play.";
    throw new Error([problem, ...broken.flatMap(formatExclusion)].join("\n"));
  }
  // A class in which nothing builds still gets its grades and its feedback.
  if (specs.length < 2 && !steps)
    throw new Error(["Fewer than two bots can play.", ...excluded.flatMap(formatExclusion)].join("\n"));
}

/** Refuses an argument that was meant for a flag, as it would otherwise play, and lose, as a bot. */
function checkStrays(bots: readonly string[], { steps }: Plan): void {
  const step = steps && bots.find((bot) => /^\S+=[\d.]+%?,?$/.test(bot) && !existsSync(bot));
  if (step) throw new WrongUsage(`${quote(step)} is not a bot. Write the steps of --grade with no spaces.`);
  const [only = ""] = bots;
  if (bots.length === 1 && isArchive(only))
    throw new WrongUsage(`${quote(only)} is not a bot. For a course's download, put --hand-ins before it.`);
}

/** Hand-ins are unpacked in `scratch`. */
export async function enterField(
  game: Game,
  given: readonly string[],
  plan: Plan,
  scratch: string,
  signal: AbortSignal,
): Promise<Field> {
  const { handIns, steps = [], gradebook, assignment } = plan;
  const outputs = outputsOf(plan);
  const bots = withoutClutter(game, given, outputs);
  checkStrays(bots, plan);
  if (plan.gauntlet && bots.length === 0)
    throw new WrongUsage("--gauntlet needs a bot for the hand-ins to play.");
  const opponents = steps.map(({ opponent }) => opponent);
  const candidates = [...opponents.map((bot) => ({ bot })), ...argumentsOf(game, bots, plan, outputs)];
  if (handIns === undefined) checkCount(candidates.length, plan);

  const folders = [...opponents, ...bots].filter((bot) => isFolderBot(game, bot));
  const secrets = [
    ...outputs,
    ...folders.map(dirname),
    ...[handIns ?? [], gradebook ?? []].flat().map(dirname),
  ];
  const count = handIns === undefined ? folders.length : Number.POSITIVE_INFINITY;
  const sandbox = unwrap(chooseSandbox({ sandbox: plan.sandbox, folders: count, secrets, warn }));
  if (handIns !== undefined) {
    const { readHandIns } = await import("../arena/hand-ins/download.ts");
    const others = [gradebook ?? [], assignment ?? [], ...folders].flat().map((path) => resolve(path));
    const onStudent = (name: string): void => showStatus(`Opening the hand-in of ${printable(name)}...`);
    candidates.push(
      ...(await readHandIns(handIns, { scratch, ignored: [...outputs, ...others], signal, onStudent })),
    );
    checkCount(candidates.length, plan);
  }

  const field = accepted(
    await readField(game, candidates, {
      outputs,
      signal,
      sandbox,
      jobs: plan.jobs ?? availableParallelism(),
      memoryMb: plan.memoryMb,
      foldersOnlyBy: plan.sandbox ? "--sandbox" : plan.queue && "--queue",
      onBuild: ({ name }) => showStatus(`Building ${printable(name)}...`),
    }),
  );
  checkPlayable(field, candidates.slice(0, panelOf(plan) ?? 0), plan);
  const own = field.specs.filter(({ bot, folderHash }) => folderHash && bots.includes(bot));
  if (own.length <= MAX_OWN_FOLDERS)
    for (const { bot, folderHash = "" } of own) keepVersion(bot, folderHash, outputs);
  return field;
}
