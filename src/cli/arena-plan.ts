/** What `arena` is asked to do, from its flags and an assignment's file. */
import { dirname, isAbsolute, join } from "node:path";
import { parseLevelName } from "../agents/bot-spec.ts";
import { type Assignment, parseAssignment, parseSteps, type Step } from "../arena/grading/assignment.ts";
import { TIME_MS } from "../arena/limits.ts";
import type { Game } from "../core/game.ts";
import { BOT_MEMORY_MB, START_UP_MS } from "../core/protocol.ts";
import { messageOf, unwrap } from "../core/result.ts";
import { checkConfigKeys, type RawSettings } from "../core/settings.ts";
import { printable, quote } from "../core/text.ts";
import { isFolder } from "../node/files.ts";
import type { OutputFlags } from "./arena-outputs.ts";
import { readText } from "./read-text.ts";
import { accepted, WrongUsage } from "./usage.ts";

export interface ArenaFlags
  extends OutputFlags,
    Pick<Assignment, "matches" | "timeMs" | "startMs" | "memoryMb"> {
  readonly untilSure?: boolean;
  readonly gauntlet?: boolean;
  readonly previous?: boolean;
  readonly grade?: string;
  readonly assignment?: string;
  readonly seed?: string;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly sandbox?: boolean;
  readonly queue?: string;
}

export interface Plan extends ArenaFlags {
  readonly config: unknown;
  readonly steps: readonly Step[] | undefined;
  readonly timeMs: number;
  readonly startMs: number;
  readonly memoryMb: number;
}

/** A step never names a command line, so an assignment from anybody runs nothing but folders. */
function checkedSteps(game: Game, steps: readonly Step[], folder: string): Step[] {
  return steps.map(({ opponent, percent }) => {
    const level = parseLevelName(game, opponent);
    const path = isAbsolute(opponent) || folder === "." ? opponent : join(folder, opponent);
    if (level.ok || isFolder(path)) return { opponent: level.ok ? level.value : path, percent };
    throw new WrongUsage(
      `A step of the grade must be a level or a folder, and there is no folder ${printable(path)}. ${level.message}`,
    );
  });
}

function readAssignment(game: Game, path: string): Assignment {
  const text = readText(path);
  try {
    const assignment = unwrap(parseAssignment(JSON.parse(text)));
    if (assignment.game !== game.id)
      throw new Error(`It is for ${quote(assignment.game)}, and not for ${game.id}.`);
    unwrap(checkConfigKeys(game, assignment.rules));
    return { ...assignment, grade: checkedSteps(game, assignment.grade, dirname(path)) };
  } catch (error) {
    throw new WrongUsage(printable(`${path} cannot be used as an assignment. ${messageOf(error)}`));
  }
}

/** A flag overrides the assignment's file. */
export function planOf(game: Game, flags: ArenaFlags, ruleFlags: RawSettings): Plan {
  const file = flags.assignment === undefined ? undefined : readAssignment(game, flags.assignment);
  const settings = { ...file?.rules, ...ruleFlags };
  return {
    ...flags,
    config: accepted(game.rules.configure(game.arena?.settings?.(settings) ?? settings)),
    steps:
      flags.grade === undefined ? file?.grade : checkedSteps(game, accepted(parseSteps(flags.grade)), "."),
    matches: flags.matches ?? file?.matches,
    timeMs: flags.timeMs ?? file?.timeMs ?? TIME_MS,
    startMs: flags.startMs ?? file?.startMs ?? START_UP_MS,
    memoryMb: flags.memoryMb ?? file?.memoryMb ?? BOT_MEMORY_MB,
  };
}
