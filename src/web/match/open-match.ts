/** The local match that this tab has open. It stays open while other screens are looked at. */
import { openTable, resumeTable } from "../../client/local/open-table.ts";
import { rememberChoices } from "../../client/setup/remembered-choices.ts";
import { type Choices, makeSetup } from "../../client/setup/setup.ts";
import type { Table } from "../../client/table.ts";
import type { Game } from "../../core/game.ts";
import { formatRecord } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { go, href, redirect } from "../routes.ts";

/** The address of a match that the storage had no room for. */
const UNSAVED = "unsaved";

let open: Table | undefined;
let isStarting = false;

export function idOf(table: Table): string {
  return table.savedAs ?? UNSAVED;
}

function openAs(id: string): Table | undefined {
  return open && idOf(open) === id ? open : undefined;
}

/** Whether another tab has played on in a table's match. */
async function isBehind(table: Table): Promise<boolean> {
  const saved = (await device.store.list().catch(() => [])).find(({ id }) => id === table.savedAs);
  if (!saved || table.frame.outcome) return false;
  return saved.steps > table.frame.step || saved.outcome !== undefined;
}

async function replaceOpen(next: Table): Promise<void> {
  const last = open;
  open = next;
  if (last && !(await isBehind(last))) await last.close();
}

/** A second press while a match is being opened does not open another. */
async function alone(start: () => Promise<void>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  await start().finally(() => {
    isStarting = false;
  });
}

export function startMatch(game: Game, choices: Choices): Promise<void> {
  return alone(async () => {
    const setup = unwrap(makeSetup(game, choices));
    // Closed first, so that the expert remembers an endless match that this ends.
    if (open && !(await isBehind(open))) await open.close();
    await rememberChoices(device, game, choices);
    open = await openTable(device, setup);
    go(href("play", idOf(open)));
  });
}

export function startRematch(table: Table, show: (next: Table) => void): Promise<void> {
  return alone(async () => {
    open = await table.rematch();
    show(open);
    redirect(href("play", idOf(open)));
  });
}

/** The table of a match in play, or nothing if it ended before this page opened it. */
export async function enterMatch(id: string): Promise<Table | undefined> {
  const known = openAs(id);
  if (known && !(await isBehind(known))) return known;
  const resumed = await resumeTable(device, id);
  if (!resumed.ok && resumed.code === "ended") return undefined;
  await replaceOpen(unwrap(resumed));
  return open;
}

/** A match's record, and its own seat if it was online. One that has just ended is whole even if it could not be saved. */
export async function lookUp(id: string): Promise<{ record: string; ownSeat?: number }> {
  const finished = await openAs(id)?.finished();
  if (finished?.ok) return { record: formatRecord(finished.value) };
  const saved = await device.store.load(id);
  if (!saved) throw new Error(`There is no saved match ${quote(id)} in this browser.`);
  return { record: saved.lines, ownSeat: saved.summary.ownSeat };
}

export async function recordOf(id: string): Promise<string> {
  return (await lookUp(id)).record;
}

export async function exportMatch(id: string, game: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await recordOf(id)], { type: "application/jsonl" }));
  link.download = `rushambo-${game}-${id}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}
