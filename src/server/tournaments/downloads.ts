/** What an organiser takes away: the standings for a spreadsheet, and every record. */

import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { setImmediate as nextTurn } from "node:timers/promises";
import { makeZip } from "client-zip";
import { formatCsv, type Separator } from "../../core/csv.ts";
import { formatRecord } from "../../core/record.ts";
import type { StoredTournament } from "../../store/sql/tournament-store.ts";
import { formats } from "../../tournaments/formats.ts";
import type { LiveMatch } from "../../tournaments/types.ts";
import type { NodeParts } from "../node-parts.ts";
import { RoomLog } from "../rooms/room-log.ts";
import { listMatch, type Snapshot } from "./info.ts";

const PAGE = 200;
const COLUMNS = ["Rank", "Name", "Points", "Wins", "Draws", "Losses", "Byes"];

export function standingsCsv({ stored, standings }: Snapshot, separator: Separator): string {
  const criteria = formats[stored.terms.format].order.map(({ name }) => name);
  const isExtra = (_: unknown, index: number): boolean => !COLUMNS.includes(criteria[index] ?? "");
  const isLadder = stored.terms.format === "ladder";
  return formatCsv(
    [
      [...COLUMNS, ...criteria.filter(isExtra), ...(isLadder ? ["Strength", "Uncertainty"] : []), "Status"],
      ...standings.map(
        ({ rank, name, points, wins, draws, losses, byes, order, strength, uncertainty, status }) => [
          ...[rank, name, points, wins, draws, losses, byes],
          ...order.filter(isExtra),
          ...(isLadder ? [strength ?? null, uncertainty ?? null] : []),
          status,
        ],
      ),
    ],
    separator,
  );
}

function fileOf({ number, round, id }: LiveMatch): string {
  return `${String(number + 1).padStart(4, "0")}-round-${round}-${id.slice(0, 8)}.jsonl`;
}

async function* records(
  { rooms, tournaments, store }: NodeParts,
  { id, state }: StoredTournament,
): AsyncGenerator<{ name: string; input: string }> {
  for (let after = -1, isFull = true; isFull; ) {
    const page = await tournaments.pairings(id, { after, limit: PAGE });
    isFull = page.length === PAGE;
    for (const pairing of page) {
      after = pairing.number;
      if (pairing.ranks === null) continue;
      const log = new RoomLog(rooms.games);
      for (const { lines } of await store.read([{ id: pairing.id, seq: 0 }])) log.read(lines);
      if (log.state.match) yield { name: fileOf(pairing), input: formatRecord(log.state.match) };
      await nextTurn();
    }
  }
  const corrections = state.corrections?.map((match) => ({
    file: fileOf(match),
    ...listMatch(state, match),
  }));
  if (corrections) yield { name: "corrections.json", input: `${JSON.stringify(corrections, null, 2)}\n` };
}

/** A ZIP file with the record of each finished match, and a list of any corrections. It is made as it is read. */
export function recordsZip(node: NodeParts, tournament: StoredTournament): Readable {
  return Readable.fromWeb(makeZip(records(node, tournament)) as ReadableStream);
}
