/** The history's rows for online matches of which this device has no record: those that wait, are in play, or expired. */
import { done, type Result, refuse } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import { KEPT_DAYS } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import { listHistory } from "../history/listing.ts";
import type { HistoryRow, KeptSeat } from "../listed.ts";
import { hasExpired } from "../wording/seats.ts";
import { allKeptSeats, hasStarted, historyIdOf, readMovesSeen } from "./kept-seats.ts";

function listedSeat(online: KeptSeat): HistoryRow {
  const { game, variant = online.terms, names = online.opponents ?? [], seat, step = 0, seatedAt } = online;
  return {
    id: historyIdOf(online),
    game,
    variant,
    players: names.map((name) => ({ name })),
    startedAt: seatedAt,
    updatedAt: online.steppedAt ?? seatedAt,
    steps: step,
    practice: false,
    ownSeat: seat,
    online,
  };
}

/** A link that nobody can open is left out, as that of a terminal which has stopped hosting. */
function isAwaitingPlayers({ status, isServerAway, missingSince }: KeptSeat): boolean {
  return status === "waiting" && !isServerAway && missingSince === undefined;
}

/** The saved matches and the online ones, the most recently played first. */
export async function listWholeHistory(device: Device): Promise<HistoryRow[]> {
  const [saved, seats] = [await listHistory(device.store), await allKeptSeats(device)];
  const savedIds = new Set(saved.map(({ id }) => id));
  const online = seats.filter(
    (seat) => (hasStarted(seat) || isAwaitingPlayers(seat)) && !savedIds.has(historyIdOf(seat)),
  );
  return [...online.map(listedSeat), ...saved].sort((a, b) => b.updatedAt - a.updatedAt);
}

/** The online match that the history lists under this id, unless its record is there. */
export async function findListedSeat(device: Device, id: string): Promise<KeptSeat | undefined> {
  const seat = (await allKeptSeats(device)).find((each) => historyIdOf(each) === id);
  return seat && !(await device.store.load(id)) ? seat : undefined;
}

/** For what needs a record: refuses the id of an online match that has none here. */
export async function checkHasRecord(device: Device, id: string): Promise<Result> {
  const seat = await findListedSeat(device, id);
  if (!seat) return done;
  const gone = hasExpired(seat) ? "has expired" : "was not found on its server";
  const why = seat.status === "expired" ? gone : "is still with its server";
  return refuse("unfinished", `The online match ${quote(id)} ${why}, so this device has no record of it.`);
}

/** What happened to a match that its server has deleted, and the moves that this device saw. */
export async function describeExpired(device: Device, seat: KeptSeat): Promise<string[]> {
  const moves = await readMovesSeen(device, seat);
  return [
    hasExpired(seat)
      ? `The server no longer has this match, as happens ${KEPT_DAYS} days after the last move. It counts as no result.`
      : "The server does not have this match now. If it gets it back, you can go on with it.",
    moves.length === 0 ? "This device saw none of its moves." : "This device saw these moves:",
    ...moves,
  ];
}
