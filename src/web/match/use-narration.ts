import { useLayoutEffect, useState } from "react";
import { audienceOf, type Frame } from "../../client/table.ts";
import { describeEvents, describeOutcome, describeTurn, latestMoves } from "../../client/wording/match.ts";
import type { Game } from "../../core/game.ts";
import { announce, clearAnnouncements } from "../ui/announcer.tsx";

/** After a reconnection or a long salvo, only this many of the latest events are announced. */
const EVENTS_SPOKEN = 24;

/**
 * Speaks each event once, in plain mode's words, however many frames were never drawn. It starts from each
 * player's latest move, and says `warning` with each turn.
 */
export function useNarration(game: Game, frame: Frame, warning = ""): void {
  const [announced] = useState(() => ({
    events: latestMoves(game, frame.history, frame.players.length, audienceOf(frame)).at(-1)?.place ?? 0,
    turn: "",
    remark: "",
    hasEnded: false,
  }));
  const isSecret = game.hasSecrets && frame.people.length > 1;
  useLayoutEffect(() => {
    const { history, outcome, isMyTurn } = frame;
    const news = history.slice(Math.max(announced.events, history.length - EVENTS_SPOKEN));
    const remark = frame.exercise?.remark.join(" ") ?? "";
    const turn = isMyTurn ? `${frame.step} ${frame.seat}` : "";
    if (isSecret && announced.turn && turn !== announced.turn) clearAnnouncements();
    announce(
      ...describeEvents(game, frame, news),
      ...(announced.hasEnded ? [] : describeOutcome(game, frame)),
      ...(remark === announced.remark ? [] : [remark]),
      ...(isMyTurn && turn !== announced.turn ? [warning, describeTurn(frame)] : []),
    );
    Object.assign(announced, { events: history.length, turn, remark, hasEnded: outcome !== undefined });
  }, [game, frame, warning, isSecret, announced]);
  useLayoutEffect(() => (isSecret ? clearAnnouncements : undefined), [isSecret]);
}
