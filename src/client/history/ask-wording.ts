/** The sentences about a bot that was asked for its move. They may quote the bot or the record. */
import type { ForfeitReason } from "../../core/protocol.ts";
import { counted, grouped } from "../../core/text.ts";
import type { Answer, Reply } from "./ask.ts";

const FORFEITS: Readonly<Record<ForfeitReason, string>> = {
  time: "out of time",
  illegal: "an illegal reply",
  crash: "a crash",
};

function describeReply({ move, forfeit }: Reply): string {
  if (!forfeit) return move ?? "no move, as the match ended here.";
  return `${FORFEITS[forfeit.reason]}. ${forfeit.detail ?? ""}`.trimEnd();
}

export function describeRecorded({ recorded }: Answer): string {
  return `In the record: ${describeReply(recorded)}`;
}

export function describeNow({ step, recorded, now }: Answer): string {
  if (now.step < step) return `Now it gets no further than step ${now.step}: ${describeReply(now)}`;
  const isSame = now.move !== null && now.move === recorded.move;
  return `Now: ${describeReply(now)}${isSame ? " (the same)" : ""}`;
}

/** Nothing if this was its first turn. */
export function describeEarlierTurns({ earlierTurns, differedAt }: Answer): string[] {
  if (earlierTurns === 0) return [];
  const given = `It was first given ${counted(earlierTurns, "earlier turn")}`;
  if (differedAt.length === 0) return [`${given}, and played as in the record.`];
  return [
    `${given}. It answered ${grouped(differedAt.length)} differently, first at step ${differedAt[0]}, but the match went on as recorded.`,
  ];
}
