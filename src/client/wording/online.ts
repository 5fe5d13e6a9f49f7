/** The sentences that every front end says about an online table. Each is empty when there is nothing to say. */
import type { Seat } from "../../core/rules.ts";
import { counted, listOf } from "../../core/text.ts";
import { DAY_MS, SECOND_MS } from "../../core/time.ts";
import type { Presence } from "../../protocol/messages.ts";
import type { Frame } from "../table.ts";
import { describeDuration, describeUnsent } from "./seats.ts";

/** `Waiting for 1 more player.` */
function describeWaiting({ online }: Frame): string {
  const empty = online?.isWaiting ? online.presence.filter((each) => each === null).length : 0;
  return empty === 0 ? "" : `Waiting for ${counted(empty, "more player")}.`;
}

/** A line for each seat of a waiting room: `Ann (you)`, `Bob`, `Cy (away)` or `Empty seat`. */
export function describeSeats({ online, seat }: Frame): string[] {
  return (online?.presence ?? []).map((each, index) => {
    if (!each) return "Empty seat";
    return `${each.name}${index === seat ? " (you)" : each.online ? "" : " (away)"}`;
  });
}

/** What is wrong with the connection or the server. */
export function describeConnection({
  connection,
  error = "",
}: {
  connection?: string;
  error?: string;
}): string {
  return connection === "reconnecting" ? "The connection is lost. Reconnecting." : error;
}

export function describeTrouble({ online }: Frame): string {
  const trouble = describeConnection(online ?? {});
  if (online?.connection !== "reconnecting" || !online.unsent) return trouble;
  return `${trouble} ${describeUnsent(online.unsent)}`;
}

function namesOf({ players }: Frame, seats: readonly Seat[]): string {
  return listOf(seats.map((seat) => players[seat]?.name ?? ""));
}

function othersWhere(
  { online, seat }: Frame,
  test: (seated: NonNullable<Presence[number]>, seat: Seat) => boolean,
): Seat[] {
  return (online?.presence ?? []).flatMap((each, index) =>
    each && index !== seat && test(each, index) ? [index] : [],
  );
}

/** `Bob is away.` */
function describeAway(frame: Frame): string {
  const away = othersWhere(frame, ({ online }) => !online);
  return away.length === 0 ? "" : `${namesOf(frame, away)} ${away.length === 1 ? "is" : "are"} away.`;
}

/** `Bob wants a rematch.`, or who has yet to accept this seat's offer. */
function describeRematch(frame: Frame): string {
  const wanted = frame.online?.rematch ?? [];
  if (wanted.length === 0) return "";
  if (frame.seat === null || !wanted.includes(frame.seat))
    return `${namesOf(frame, wanted)} ${wanted.length === 1 ? "wants" : "want"} a rematch.`;
  const undecided = othersWhere(frame, (_, seat) => !wanted.includes(seat));
  return undecided.length === 0 ? "" : `Waiting for ${namesOf(frame, undecided)} to accept the rematch.`;
}

/** `0:27`, `5:00:27` or `2 days 5 h`: what is left at `now`. It stops at 0:01, as only the server can say that time is up. */
export function describeClock({ online }: Frame, now: number): string {
  const ms = online?.deadline === undefined ? online?.waitingClockMs : online.deadline - now;
  if (ms === undefined) return "";
  const whole = Math.max(1, Math.ceil(ms / SECOND_MS)) * SECOND_MS;
  if (whole >= DAY_MS) return describeDuration(whole).replace(/ hours?$/, " h");
  return new Date(whole).toISOString().replace(/^.*T(?:00:)?0?|\..*$/g, "");
}

function describeWaitingClock({ online }: Frame): string {
  return online?.waitingClockMs === undefined ? "" : "The clock starts when everybody is here.";
}

function describeWatching({ online, seat }: Frame): string {
  if (!online || seat !== null) return "";
  return online.isLate ? "Every seat is taken. You are watching." : "You are watching.";
}

/** For a terminal's watcher, while a seat is empty. */
export function describeHowToSit({ online, seat }: Frame): string {
  return online?.isWaiting && seat === null
    ? "To take an empty seat, leave, and run rushambo join with the link but without --watch."
    : "";
}

/** For a status line: all that holds now, the most pressing first. */
export function describeOnline(frame: Frame): string {
  const parts = [describeWaiting, describeRematch, describeAway, describeWaitingClock, describeWatching].map(
    (describe) => describe(frame),
  );
  return describeTrouble(frame) || parts.filter(Boolean).join(" ");
}

function describeWithdrawal(before: Frame, frame: Frame): string {
  const withdrawn = othersWhere(
    frame,
    ({ online }, seat) =>
      online && Boolean(before.online?.rematch.includes(seat)) && !frame.online?.rematch.includes(seat),
  );
  const verb = withdrawn.length === 1 ? "wants" : "want";
  return withdrawn.length === 0 ? "" : `${namesOf(frame, withdrawn)} no longer ${verb} a rematch.`;
}

/** For a transcript or a live region: what has changed between two frames, apart from the game's own events. */
export function describeOnlineNews(before: Frame, frame: Frame): string[] {
  const ifNew = (describe: (frame: Frame) => string): string =>
    describe(frame) === describe(before) ? "" : describe(frame);
  const isBack = before.online?.connection === "reconnecting" && frame.online?.connection === "open";
  const comings = (frame.online?.presence ?? []).map((now, seat) => {
    const was = before.online?.presence[seat];
    if (!now || seat === frame.seat || now.online === Boolean(was?.online)) return "";
    return `${now.name} ${now.online ? "is here" : "is away"}.`;
  });
  const news = [
    isBack ? "Connected again." : "",
    ifNew(describeTrouble),
    ...comings,
    ifNew(describeWaiting),
    ifNew(describeRematch),
    describeWithdrawal(before, frame),
  ];
  return news.filter(Boolean);
}
