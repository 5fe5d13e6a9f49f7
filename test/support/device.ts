/** A device inside the test's own process, with a real database and rating file. */
import { join } from "node:path";
import { vi } from "vitest";
import { formatBackup, parseBackup } from "../../src/client/backup/file.ts";
import { collectBackup } from "../../src/client/backup/transfer.ts";
import { openTable } from "../../src/client/local/open-table.ts";
import { makeSetup } from "../../src/client/setup/setup.ts";
import { unwrap } from "../../src/core/result.ts";
import { games } from "../../src/games/index.ts";
import { rps } from "../../src/games/rps/index.ts";
import { openLocalStore, withFolderLock } from "../../src/store/local-store.ts";
import { RatingFile } from "../../src/store/ratings/rating-file.ts";
import { scratchFolder } from "./command.ts";

/** Its computer always plays scissors. */
export function testDevice(folder = scratchFolder()) {
  const warn = vi.fn();
  const ratings = new RatingFile(join(folder, "rating.txt"), { warn, readOnly: false });
  const agent = () => ({ start() {}, turn: () => "scissors" });
  const exclusively = (work) => withFolderLock(folder, work);
  return {
    games,
    store: openLocalStore(folder),
    saves: true,
    ratings: () => ratings,
    exclusively,
    agent,
    warn,
  };
}

export async function throwAll(table, moves) {
  for (const move of moves) unwrap(await table.move(move));
  return table;
}

/** Starts Rock-Paper-Scissors. Each rock earns 100 points, and each scissors 50. */
export async function playRps(device, name, moves, settings = { throws: moves.length }) {
  const setup = unwrap(makeSetup(rps, { names: name ? [name] : [], settings }));
  return throwAll(await openTable(device, setup), moves);
}

export async function ratingsOn(device) {
  return Object.fromEntries((await device.ratings().list()).map(({ name, score }) => [name, Number(score)]));
}

/** The device's data, as it reads after being written to a file. */
export async function backupOf(device) {
  const { text } = unwrap(formatBackup(games, await collectBackup(device, device.ratings())));
  return unwrap(parseBackup(games, text));
}

export async function recordsOn(device) {
  return Object.fromEntries(
    (await backupOf(device)).matches.map(({ summary, lines }) => [summary.id, lines]),
  );
}
