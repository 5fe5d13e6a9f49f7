import { deleteSaved } from "../../client/history/delete.ts";
import { listHistory } from "../../client/history/listing.ts";
import { checkStep } from "../../client/history/replay.ts";
import { findSaved, openSaved } from "../../client/history/saved.ts";
import { describeVerdict, verdictOn } from "../../client/history/verification.ts";
import { dropSeat } from "../../client/online/kept-seats.ts";
import { checkHasRecord, describeExpired, findListedSeat } from "../../client/online/listing.ts";
import type { Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { replayPlain } from "../../plain/replay.ts";
import type { MatchStore } from "../../store/types.ts";
import { print, printJson, warn } from "../../terminal/output.ts";
import { prose } from "../../terminal/prose.ts";
import { openDevice } from "../device.ts";
import { findMatch } from "../find-match.ts";
import { fullScreenFor } from "../full-screen.ts";
import { accepted } from "../usage.ts";

export async function replay(
  games: Games,
  idOrFile: string | undefined,
  flags: { readonly step?: number; readonly plain?: boolean },
): Promise<void> {
  const device = openDevice(games);
  const online = await findListedSeat(device, idOrFile ?? "");
  if (online?.status === "expired") return print(await describeExpired(device, online));
  const { match } = await findMatch(device, idOrFile);
  const { step = 0 } = flags;
  accepted(checkStep(match, step));
  const fullScreen = await fullScreenFor(flags);
  if (fullScreen) await fullScreen.showReplay(device, match, step);
  else await replayPlain(device, match, step);
}

export async function verify(
  games: Games,
  idOrFile: string | undefined,
  { json }: { readonly json?: boolean },
): Promise<void> {
  const { match } = await findMatch(openDevice(games), idOrFile);
  const verdict = verdictOn(match);
  if (json) printJson(verdict);
  else print(prose(describeVerdict(verdict)));
}

async function latestFinished(store: MatchStore): Promise<string> {
  const summaries = await listHistory(store);
  const latest = summaries.find(({ outcome }) => outcome);
  if (!latest) throw new Error("There is no finished match to export.");
  if (latest !== summaries[0]) warn(`The latest match is unfinished, so this is the record of ${latest.id}.`);
  return latest.id;
}

export async function exportRecord(games: Games, id: string | undefined): Promise<void> {
  const device = openDevice(games);
  if (id !== undefined) unwrap(await checkHasRecord(device, id));
  const { match, lines, summary } = unwrap(
    await openSaved(device, id ?? (await latestFinished(device.store))),
  );
  if (!match.outcome)
    throw new Error(
      `The match ${summary.id} is unfinished, and its record could give secrets away. Finish or resign it first.`,
    );
  process.stdout.write(lines);
}

/** The record is not read, so that a damaged match can be deleted too. */
export async function deleteMatch(games: Games, id: string): Promise<void> {
  const device = openDevice(games);
  const online = await findListedSeat(device, id);
  if (online?.status === "expired") return dropSeat(device, online).then(() => print([`Deleted ${id}.`]));
  unwrap(await checkHasRecord(device, id));
  const { summary } = unwrap(await findSaved(device.store, id));
  await deleteSaved(device, summary);
  print([`Deleted ${summary.id}.`]);
}
