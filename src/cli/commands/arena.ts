import { accessSync, constants, mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseBotSpec } from "../../agents/bot-spec.ts";
import { formatReport } from "../../arena/format-report.ts";
import { Progress } from "../../arena/progress.ts";
import { findTournamentTag } from "../../arena/records.ts";
import { makeReport } from "../../arena/report.ts";
import { runTournament } from "../../arena/run.ts";
import type { Tally } from "../../arena/tally.ts";
import { pairingsOf, type Tournament, withUniqueNames } from "../../arena/tournament.ts";
import type { Game } from "../../core/game.ts";
import { secureHex } from "../../core/random.ts";
import type { RawSettings } from "../../core/settings.ts";
import { writing } from "../../node/files.ts";
import { print, printJson } from "../../terminal/output.ts";
import { accepted, WrongUsage } from "../usage.ts";

const MAX_BOTS = 100;
/** Short enough to type again, and too long for a bot to find by trying. */
const SEED_BYTES = 8;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface ArenaFlags extends Pick<Tournament, "matches" | "timeMs" | "untilSure" | "records" | "log"> {
  readonly seed?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

/** Names every bot that cannot start, so that a long list is put right in one go. */
function checkBots(game: Game, bots: readonly string[], { untilSure }: ArenaFlags): Tournament["entrants"] {
  if (bots.length < 2 || bots.length > MAX_BOTS)
    throw new WrongUsage(`A tournament takes 2 to ${MAX_BOTS} bots, not ${bots.length}.`);
  const entrants = bots.map((bot) => parseBotSpec(game, bot));
  const problems = new Set(entrants.flatMap((entrant) => (entrant.ok ? [] : entrant.message)));
  if (problems.size > 0) throw new WrongUsage([...problems].join("\n"));
  if (untilSure && bots.length > 2)
    throw new WrongUsage(`--until-sure compares two bots, not ${bots.length}.`);
  return withUniqueNames(entrants.map(accepted));
}

function prepareFolder(flag: string, folder: string | undefined): void {
  if (folder === undefined) return;
  if (folder === "") throw new WrongUsage(`${flag} needs the name of a folder.`);
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.R_OK | constants.W_OK);
  });
}

function prepare(game: Game, bots: readonly string[], flags: ArenaFlags, settings: RawSettings): Tournament {
  const { matches, timeMs, untilSure, records, log } = flags;
  const entrants = checkBots(game, bots, flags);
  const config = accepted(game.rules.configure(game.arena?.settings?.(settings) ?? settings));
  prepareFolder("--records", records);
  prepareFolder("--log", log);
  const seed =
    flags.seed ??
    (records === undefined ? undefined : findTournamentTag(records)?.seed) ??
    secureHex(SEED_BYTES);
  return { game: game.id, config, entrants, matches, seed, timeMs, untilSure, records, log };
}

/** Plays to the end, or until Ctrl-C. */
async function play(tournament: Tournament, jobs: number): Promise<Tally> {
  const { entrants, matches, untilSure = false } = tournament;
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => stopping.abort());
  const progress = new Progress(pairingsOf(entrants.length).length * matches, untilSure);
  try {
    return await runTournament(tournament, {
      jobs,
      signal: stopping.signal,
      onProgress: (tally) => progress.update(tally),
    });
  } finally {
    progress.finish();
  }
}

export async function arena(
  game: Game,
  bots: readonly string[],
  flags: ArenaFlags,
  settings: RawSettings,
): Promise<void> {
  const tournament = prepare(game, bots, flags, settings);
  const report = makeReport(game, tournament, await play(tournament, flags.jobs ?? availableParallelism()));
  if (flags.json) printJson(report);
  else print(formatReport(game, tournament, report));
}
