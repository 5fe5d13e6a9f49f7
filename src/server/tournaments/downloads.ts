/** What an organiser takes away: the standings for a spreadsheet, and every record. */

import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { setImmediate as nextTurn } from "node:timers/promises";
import { makeZip } from "client-zip";
import { formatCsv } from "../../core/csv.ts";
import { formatRecord } from "../../core/record.ts";
import { formats } from "../../tournaments/formats.ts";
import type { NodeParts } from "../node-parts.ts";
import { RoomLog } from "../rooms/room-log.ts";
import type { Snapshot } from "./info.ts";

const PAGE = 200;
const COLUMNS = ["Rank", "Name", "Points", "Wins", "Draws", "Losses", "Byes"];

export function standingsCsv({ stored, standings }: Snapshot): string {
  const criteria = formats[stored.terms.format].order.map(({ name }) => name);
  const isExtra = (_: unknown, index: number): boolean => !COLUMNS.includes(criteria[index] ?? "");
  const isLadder = stored.terms.format === "ladder";
  return formatCsv([
    [...COLUMNS, ...criteria.filter(isExtra), ...(isLadder ? ["Strength", "Uncertainty"] : []), "Status"],
    ...standings.map(
      ({ rank, name, points, wins, draws, losses, byes, order, strength, uncertainty, status }) => [
        ...[rank, name, points, wins, draws, losses, byes],
        ...order.filter(isExtra),
        ...(isLadder ? [strength ?? null, uncertainty ?? null] : []),
        status,
      ],
    ),
  ]);
}

async function* records(
  { rooms, tournaments, store }: NodeParts,
  id: string,
): AsyncGenerator<{ name: string; input: string }> {
  for (let after = -1, isFull = true; isFull; ) {
    const page = await tournaments.pairings(id, { after, limit: PAGE });
    isFull = page.length === PAGE;
    for (const pairing of page) {
      after = pairing.number;
      if (pairing.ranks === null) continue;
      const log = new RoomLog(rooms.games);
      for (const { lines } of await store.read([{ id: pairing.id, seq: 0 }])) log.read(lines);
      const name = `${String(after + 1).padStart(4, "0")}-round-${pairing.round}-${pairing.id.slice(0, 8)}.jsonl`;
      if (log.state.match) yield { name, input: formatRecord(log.state.match) };
      await nextTurn();
    }
  }
}

/** A ZIP file with the record of each finished match. It is made as it is read. */
export function recordsZip(node: NodeParts, id: string): Readable {
  return Readable.fromWeb(makeZip(records(node, id)) as ReadableStream);
}
