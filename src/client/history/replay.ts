import { at } from "../../core/lists.ts";
import { Match } from "../../core/match.ts";
import type { Entry, FaultEntry, StderrEntry } from "../../core/record.ts";
import { done, type Result, refuse } from "../../core/result.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import { listOf, printable } from "../../core/text.ts";
import { keepsSecretsToEnd } from "../abilities.ts";
import type { Frame } from "../table.ts";

function isBotNote(entry: Entry): entry is StderrEntry | FaultEntry {
  return entry.type === "stderr" || ("detail" in entry && Boolean(entry.detail));
}

/** A game that cannot reveal its secrets is seen through the eyes of a seat to move: a person's or an outside bot's first. */
function viewerOf({ game, header, toMove }: Match): Seat | null {
  if (game.rules.reveal || !keepsSecretsToEnd(game)) return null;
  return toMove.find((seat) => !at(header.players, seat).level) ?? toMove[0] ?? null;
}

/**
 * A frame for each moment at which a match could be looked at, from its start. A finished match shows its
 * secrets throughout; an unfinished one shows only what is public.
 */
export function replayFrames<T extends GameTypes>(source: Match<T>): Frame<T>[] {
  const { game, header, entries, events: history } = source;
  const match = new Match(game, header);
  const frames: Frame<T>[] = [];
  const botNotes: (StderrEntry | FaultEntry)[] = [];
  let shown = { step: -1, events: 0 };

  const look = (): void => {
    const { step, toMove, outcome, events } = match;
    const eventCount = events.length;
    const awaitsChance = !outcome && toMove.length === 0;
    const hasChanged =
      step !== shown.step || eventCount > shown.events || (outcome && !frames.at(-1)?.outcome);
    if (!hasChanged || (awaitsChance && eventCount === shown.events && source.step > step)) return;
    const seat = source.outcome ? (viewerOf(match) ?? frames.at(-1)?.seat ?? null) : null;
    frames.push({
      config: header.config,
      players: header.players,
      people: [],
      seat,
      step,
      view: source.outcome ? match.reveal(seat) : match.view(null),
      events: history.slice(shown.events, eventCount),
      // Cut only when asked for: a copy for every frame would make a long match quadratic.
      get history() {
        return history.slice(0, eventCount);
      },
      toMove,
      isMyTurn: false,
      outcome,
      botNotes: botNotes.splice(0),
    });
    shown = { step, events: eventCount };
  };

  look();
  for (const entry of entries) {
    // A bot may well print its secrets.
    if (source.outcome && isBotNote(entry)) botNotes.push(entry);
    match.accept(entry);
    look();
  }
  return frames;
}

/** Whether the match got as far as this step. */
export function checkStep({ step: last, outcome }: Match, step: number): Result {
  if (step <= last) return done;
  return refuse(
    "usage",
    `There is no step ${step}: the match ${outcome ? "ended at" : "has only reached"} step ${last}.`,
  );
}

/** Where a replay opens to show the position before a step is played. A deal may have no frame, and gives the next. */
export function placeOfStep(frames: readonly Frame[], step: number): number {
  const place = frames.findIndex((frame) => frame.step >= step);
  return place < 0 ? frames.length - 1 : place;
}

/** `Step 91 of 200`, by the numbers of the record. */
export function describeStep({ step }: Frame, match: Match): string {
  return `Step ${step} of ${match.step}`;
}

/** `Step 91 of 200: Ann to move`, which makes plain that the step has yet to be played. */
export function describeStepAndMover(frame: Frame, match: Match): string {
  const movers = listOf(frame.toMove.map((seat) => at(frame.players, seat).name));
  return `${describeStep(frame, match)}${movers && `: ${movers} to move`}`;
}

/** The lines of a frame's `botNotes`, each after its bot's name. */
export function describeBotNotes({ botNotes = [], players }: Frame): string[] {
  return botNotes
    .flatMap((note) => {
      const { name } = at(players, note.seat);
      return note.type === "stderr"
        ? note.lines.map((line) => `${name} | ${line}`)
        : `${name} forfeits. ${note.detail}`;
    })
    .map(printable);
}

export function hasBotNotes({ entries, outcome }: Match): boolean {
  return outcome !== undefined && entries.some(isBotNote);
}
