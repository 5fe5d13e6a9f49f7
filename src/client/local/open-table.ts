/** Starting and resuming local matches. */
import { makeHeader, newStamp } from "../../core/header.ts";
import { Match } from "../../core/match.ts";
import { dealerFor } from "../../core/play.ts";
import { deriveSeed, secureHex, secureRandom } from "../../core/random.ts";
import { ok, type Refusal, type Result, refuse, unwrap } from "../../core/result.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { MatchSummary, SavedMatch } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { type OpenedMatch, openSaved } from "../history/saved.ts";
import { loadRoster, type Seated, seated, storedRoster } from "../players/matches.ts";
import { seatPlayers } from "../players/players.ts";
import { idsOf } from "../players/roster.ts";
import type { PlayOptions, Setup } from "../setup/setup.ts";
import type { Frame, Table } from "../table.ts";
import { Computers } from "./computers.ts";
import { LocalTable } from "./local-table.ts";
import { MatchSaver } from "./match-saver.ts";
import { loadMemory } from "./memory.ts";
import { RatingUpdater } from "./rating-updater.ts";
import { SealedMoves } from "./sealed-moves.ts";

export interface Saving {
  /** False leaves it to the caller to `save`, which lets it batch input that is already waiting. */
  readonly autosave?: boolean;
}

/** Where a table starts from, if not from nothing. */
interface Origin<T extends GameTypes> extends Saving {
  readonly saved?: SavedMatch & { readonly match: Match<T> };
  /** The last frame of the match before, for a rematch. */
  readonly last?: Frame<T>;
}

export function openTable<T extends GameTypes>(
  device: Device,
  setup: Setup<T>,
  saving: Saving = {},
): Promise<Table<T>> {
  return assemble(device, setup, saving);
}

/** Goes on with a saved match. `changes` replace the options that it was started with. */
export async function resumeTable(
  device: Device,
  id: string,
  saving: Saving = {},
  changes: PlayOptions = {},
): Promise<Result<Table>> {
  const saved = await openSaved(device, id);
  if (!saved.ok) return saved;
  return saved.value.match.outcome ? hasEnded(saved.value) : tableOf(device, saved.value, saving, changes);
}

/** Like `resumeTable`, but a match that was played out on this device opens at its result, ready for a rematch. */
export async function reopenTable(device: Device, id: string): Promise<Result<Table>> {
  const saved = await openSaved(device, id);
  if (!saved.ok) return saved;
  const { match, notes } = saved.value;
  const canRematch = notes.series && !match.header.players.some(({ bot }) => bot);
  return match.outcome && !canRematch ? hasEnded(saved.value) : tableOf(device, saved.value, {}, {});
}

function hasEnded({ summary }: OpenedMatch): Refusal {
  return refuse("ended", `The match ${summary.id} has already ended.`);
}

async function tableOf(
  device: Device,
  saved: OpenedMatch,
  saving: Saving,
  changes: PlayOptions,
): Promise<Result<Table>> {
  const { game, header } = saved.match;
  const { seed, fresh, opponent, ratingFile } = saved.notes;
  if (opponent === undefined && header.players.some(({ bot }) => bot))
    return refuse("bot", "This match is against an outside bot, and goes on only where it was started.");
  const options = { seed, fresh, opponent, ratingFile, ...changes };
  return ok(await assemble(device, { game, header, options }, { ...saving, saved }));
}

/** Who sits at a match. Their names are looked up each time, since a player may be renamed during it. */
async function seatsAt(
  device: Device,
  { header, options }: Setup,
  saved?: MatchSummary,
): Promise<{ playerIds: Seated["playerIds"]; names(): Promise<Seated["names"]> }> {
  const { roster, playerIds } = saved
    ? await loadRoster(device).then((loaded) => ({ roster: loaded, playerIds: idsOf(loaded, saved) }))
    : await seatPlayers(device, header, options);
  const seating = { players: header.players, playerIds };
  return { playerIds, names: async () => seated((await storedRoster(device)) ?? roster, seating).names };
}

async function assemble<T extends GameTypes>(
  device: Device,
  setup: Setup<T>,
  { autosave = true, saved, last }: Origin<T>,
): Promise<Table<T>> {
  const { game, header, retry } = setup;
  const match = saved?.match ?? new Match(game, { ...header, ...newStamp() });
  const retrying = retry?.(match);
  const { playerIds, names } = await seatsAt(device, setup, saved?.summary);
  const saver = new MatchSaver(device, match, playerIds, saved, retrying?.isWorthSaving);
  if (saved) await saver.findRivals();
  const chosen = setup.options.seed;
  // The step goes into the seed, or a resumed match would be dealt its first board again.
  const seed = chosen === undefined ? secureHex() : deriveSeed(chosen, `step ${match.step}`);
  const challenge =
    header.daily && (await (await import("./challenge.ts")).setChallenge(match, header.daily.date));
  const exercise = retrying?.exercise ?? challenge?.exercise;
  match.dealWith(chosen === undefined ? secureRandom : dealerFor(seed));
  // Of practice matches, only a seeded one shows a rating. A retry that is reopened has no exercise, and no seed.
  const isRated = !exercise && (!header.practice || chosen !== undefined);
  const ratings = game.ratingGain && isRated ? device.ratings(setup.options.ratingFile) : undefined;
  // Only the first try at a challenge counts.
  const nextHeader = challenge ? { ...header, practice: true } : header;
  const nextOptions = {
    ...setup.options,
    seed: chosen === undefined ? undefined : deriveSeed(chosen, "rematch"),
  };
  const sealedMoves = new SealedMoves(match, saved?.notes.sealed);
  if (retrying?.against) sealedMoves.seal(retrying.against.seat, retrying.against.move);
  const memory = await loadMemory(device, setup, await names());
  // A seeded match stores no rating, so its rematch goes on from the one that was shown.
  const carried = chosen === undefined ? undefined : last?.ratings;
  const table = new LocalTable({
    device,
    match,
    seed,
    saver,
    autosave,
    options: { ...setup.options, ratingFile: ratings?.source },
    ratingUpdater:
      ratings && (await new RatingUpdater({ device, store: ratings, match, saver, names }).open(carried)),
    computers: await Computers.start(device, setup, match, sealedMoves, { seed, memory }, challenge?.rival),
    sealedMoves,
    exercise,
    drafts: { ...saved?.notes.drafts },
    series: last?.series ?? saved?.notes.series ?? header.players.map(() => 0),
    openNext(frame, level) {
      const players = header.players.map((player) => (level && player.level ? { ...player, level } : player));
      return assemble(
        device,
        { ...setup, header: unwrap(makeHeader(game, { ...nextHeader, players })), options: nextOptions },
        { autosave, last: level ? undefined : frame },
      );
    },
  });
  return table.begin();
}
