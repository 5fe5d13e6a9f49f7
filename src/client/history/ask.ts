/** Asking a bot what it would play at one step of a finished match. */
import type { Agent } from "../../core/agent.ts";
import { at } from "../../core/lists.ts";
import { Match } from "../../core/match.ts";
import type { ForfeitReason } from "../../core/protocol.ts";
import { done, ok, type Result, refuse, unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { localPort, SeatDriver } from "../../core/seat-driver.ts";
import { listOf } from "../../core/text.ts";
import { checkStep, replayFrames } from "./replay.ts";

/** A record holds no seed. This one is fixed, so that asking twice gives the same answer. */
const SEED = "a5ced";

export interface Question {
  readonly step: number;
  readonly seat: Seat;
}

/** What a seat did at a step. If the match ended there for another reason, it has neither a move nor a forfeit. */
export interface Reply {
  readonly step: number;
  readonly move: string | null;
  readonly forfeit: { readonly reason: ForfeitReason; readonly detail?: string } | null;
  readonly stderr: readonly string[];
}

export interface Answer extends Question {
  readonly recorded: Reply;
  /** Its step is an earlier one if the bot failed on the way. */
  readonly now: Reply;
  /** How many turns it answered before, and the steps at which that answer was not the record's move. */
  readonly earlierTurns: number;
  readonly differedAt: readonly number[];
}

/**
 * Checks that a step can be asked about, and settles whose move is meant. Of seats that move at once, it prefers the
 * one with the bot's name, and then any outside bot's.
 */
export function makeQuestion(
  match: Match,
  step: number,
  wanted: { readonly seat?: Seat; readonly name?: string } = {},
): Result<Question> {
  if (!match.outcome)
    return refuse("unfinished", "Finish the match first: a bot could give its secrets away.");
  const reached = checkStep(match, step);
  if (!reached.ok) return reached;
  const { players } = match.header;
  const movers = replayFrames(match).flatMap((frame) => (frame.step === step ? frame.toMove : []));
  const seat =
    wanted.seat ??
    movers.find((each) => at(players, each).name === wanted.name) ??
    movers.find((each) => at(players, each).bot) ??
    movers[0];
  if (seat === undefined || movers.length === 0) {
    const why = step === match.step ? "the match was over" : "it is a deal or a coin toss";
    return refuse("turn", `Nobody moves at step ${step}: ${why}.`);
  }
  if (movers.includes(seat)) return ok({ step, seat });
  const names = listOf([...new Set(movers)].map((each) => at(players, each).name));
  return refuse("turn", `Step ${step} is the turn of ${names}, not of ${at(players, seat).name}.`);
}

/** One seat's part of a record, by step. */
function recordedReplies({ entries }: Match, seat: Seat): (step: number) => Reply {
  const replies = new Map<number, Reply>();
  const replyAt = (step: number): Reply =>
    replies.get(step) ?? { step, move: null, forfeit: null, stderr: [] };
  for (const entry of entries) {
    if (entry.type === "end" || entry.seat !== seat || entry.step === undefined) continue;
    const reply = replyAt(entry.step);
    if (entry.type === undefined) replies.set(entry.step, { ...reply, move: entry.move });
    else if (entry.type === "stderr")
      replies.set(entry.step, { ...reply, stderr: [...reply.stderr, ...entry.lines] });
    else if ("reason" in entry)
      replies.set(entry.step, { ...reply, forfeit: { reason: entry.reason, detail: entry.detail } });
  }
  return replyAt;
}

/** Plays the record into `match`, and pauses with the step of each of the seat's turns. */
function* turnsOf({ entries }: Match, match: Match, seat: Seat): Generator<number> {
  let latest = -1;
  for (const entry of entries) {
    if (match.step > latest && match.toMove.includes(seat)) {
      latest = match.step;
      yield latest;
    }
    unwrap(match.accept(entry));
  }
}

/** A move as records spell it, if it is legal now. */
function spell(match: Match, seat: Seat, text: string): Result<string> {
  const situation = match.situation(seat);
  const parsed = match.game.rules.parse(situation, text);
  return parsed.ok ? ok(match.game.rules.format(situation, parsed.value)) : parsed;
}

/**
 * Gives a fresh agent each of the seat's turns up to the step, so that it remembers what it would have there. The
 * match goes on by the record's moves, whatever the agent answers. The agent is stopped afterwards.
 */
export async function askBot(
  source: Match,
  { step, seat }: Question,
  agent: Agent,
  onTurn?: (step: number) => void,
): Promise<Answer> {
  // A new match, because one that has ended shows every secret.
  const match = new Match(source.game, source.header);
  const recordedAt = recordedReplies(source, seat);
  let move: string | null = null;
  const driver = new SeatDriver(agent, {
    ...localPort(match, seat, { seed: SEED }),
    play(text) {
      const spelt = spell(match, seat, text);
      move = spelt.ok ? spelt.value : null;
      return spelt.ok || match.step < step ? done : spelt;
    },
    forfeit() {
      move = null;
    },
  });
  const differedAt: number[] = [];
  let earlierTurns = 0;
  let forfeit: Reply["forfeit"] = null;
  for (const turn of turnsOf(source, match, seat)) {
    onTurn?.(turn);
    // Only the last turn's standard error is shown. Taking it at each turn would use up what is kept of a match.
    if (turn === step) agent.takeStderr?.();
    const failure = await driver.move();
    if (failure) forfeit = { reason: failure.reason, detail: failure.message };
    if (failure || turn === step) break;
    earlierTurns++;
    if (move !== recordedAt(turn).move) differedAt.push(turn);
  }
  const stderr = [...(agent.takeStderr?.() ?? []), ...((await agent.reset?.()) ?? [])];
  const now = { step: match.step, move, forfeit, stderr };
  return { step, seat, recorded: recordedAt(step), now, earlierTurns, differedAt };
}
