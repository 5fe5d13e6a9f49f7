/** The local match that this tab has open. It stays open while other screens are looked at. */

import type { MatchRecord } from "../../client/actions/action.ts";
import { openTable, reopenTable } from "../../client/local/open-table.ts";
import { deleteListed } from "../../client/online/delete.ts";
import { rememberChoices } from "../../client/setup/remembered-choices.ts";
import { type Choices, makeSetup } from "../../client/setup/setup.ts";
import type { Table } from "../../client/table.ts";
import type { Game } from "../../core/game.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import type { MatchSummary } from "../../store/types.ts";
import { device } from "../device/device.ts";
import { go, href, UNSAVED } from "../routes.ts";
import { unsavedRecord } from "./unsaved.ts";

let open: Table | undefined;
let isStarting = false;
/** The id of the match whose mistake was last tried again. */
let retried: string | undefined;

export function idOf(table: Table): string {
  return table.savedAs ?? UNSAVED;
}

/** The review that a table's mistake was chosen from. */
export function reviewBehind(table: Table): string | undefined {
  return table.frame.exercise?.kind === "retry" ? retried : undefined;
}

/** Until a retry is saved, its address names its review, for a reload to go back to. */
export function addressOf(table: Table): string {
  return href("play", idOf(table), table.savedAs ? undefined : reviewBehind(table));
}

function openAs(id: string): Table | undefined {
  return open && idOf(open) === id ? open : undefined;
}

/** Whether another tab or device has saved a later state of the table's match. */
export async function isStale(table: Table): Promise<boolean> {
  const saved = (await device.store.list().catch(() => [])).find(({ id }) => id === table.savedAs);
  if (!saved || table.frame.outcome) return false;
  return saved.steps > table.frame.step || saved.outcome !== undefined;
}

/** Saves the open match and lets it go. An endless one is not ended by that, and can be continued. */
async function putAside(): Promise<void> {
  if (open && !(await isStale(open))) await open.close({ isEnding: false });
}

/** A second press while a match is being opened does not open another. */
async function unlessStarting(start: () => Promise<void>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  await start().finally(() => {
    isStarting = false;
  });
}

/** Opens a table, and goes to it. A retry gives the id of the match that was reviewed. */
export function startTable(openNext: () => Promise<Table>, reviewed?: string): Promise<void> {
  return unlessStarting(async () => {
    await putAside();
    open = await openNext();
    retried = reviewed;
    go(addressOf(open));
  });
}

export async function startMatch(game: Game, choices: Choices): Promise<void> {
  const setup = unwrap(makeSetup(game, choices));
  await startTable(async () => {
    await rememberChoices(device, game, choices);
    return openTable(device, setup);
  });
}

export function startRematch(table: Table, show: (next: Table) => void, level?: string): Promise<void> {
  return unlessStarting(async () => {
    open = await table.rematch(level);
    show(open);
    // A redirect would mount the screen a second time.
    history.replaceState(null, "", addressOf(open));
  });
}

/** The table of a match, in play or at its result. Without one, the address to go to instead. */
export async function enterMatch(id: string, reviewed: string): Promise<Table | string> {
  const known = openAs(id);
  // Anybody may have picked the device up since the match was last on the screen.
  known?.hideView?.();
  if (known && !(await isStale(known))) return known;
  if (id === UNSAVED && reviewed) return href("review", reviewed);
  if (id === UNSAVED) throw new Error("That match was not saved.");
  const resumed = await reopenTable(device, id);
  if (!resumed.ok && resumed.code === "ended") return href("replay", id);
  const table = unwrap(resumed);
  await putAside();
  open = table;
  return table;
}

export async function deleteMatch(summary: MatchSummary): Promise<void> {
  const table = openAs(summary.id);
  if (table) open = undefined;
  // Closing saves, and so must come first.
  if (table && !(await isStale(table))) await table.close();
  await deleteListed(device, summary);
}

/** A match's record, and this browser's seat if it was online. A match that has just ended is read from memory. */
export async function loadRecord(id: string): Promise<{ record: string; ownSeat?: number }> {
  const finished = await (id === UNSAVED ? unsavedRecord.get()?.read() : openAs(id)?.finished());
  if (finished?.ok) return { record: formatRecord(finished.value) };
  const saved = await device.store.load(id);
  if (!saved) throw new Error(`There is no saved match ${quote(id)} in this browser.`);
  return { record: saved.lines, ownSeat: saved.summary.ownSeat };
}

export function recordAt(id: string): MatchRecord {
  return { id, read: async () => readMatch(device.games, (await loadRecord(id)).record) };
}
