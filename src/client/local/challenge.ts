/** What makes a local match a daily challenge. */
import type { Agent } from "../../core/agent.ts";
import { challengeOn, type Daily } from "../../core/daily.ts";
import type { Match } from "../../core/match.ts";
import type { GameTypes } from "../../core/rules.ts";
import { counted } from "../../core/text.ts";
import { dailyScoreOf } from "../history/summary.ts";
import type { Exercise } from "../table.ts";
import { describeScore } from "../wording/daily.ts";

export interface ChallengeParts<T extends GameTypes> {
  readonly rival: Agent<T>;
  exercise(): Exercise;
}

/** Plays the date's deal, if the match is new. The header has been checked, so the game has a challenge. */
export async function setChallenge<T extends GameTypes>(
  match: Match<T>,
  date: string,
): Promise<ChallengeParts<T>> {
  const daily = match.game.daily as Daily<T>;
  const { deal, rival, secret, par } = await challengeOn(match.game.id, daily, date);
  if (deal !== undefined && match.step === 0) match.accept({ step: 0, seat: "chance", move: deal });
  const bot = rival();

  const hasMoved = (): boolean => match.entries.some((entry) => entry.type === undefined && entry.seat === 0);

  function remark(): string[] {
    if (!match.outcome) return hasMoved() ? [] : [`${daily.goal} Par is ${counted(par, daily.unit)}.`];
    return [`${describeScore(daily, dailyScoreOf(match), par)}.`, ...(secret ? [secret] : [])];
  }

  return {
    rival: { start() {}, turn: (message) => bot.move(message) },
    exercise: () => ({
      kind: "daily",
      title: `Challenge of ${date}`,
      date,
      remark: remark(),
      hasMoved: hasMoved(),
      tally: `${counted(daily.score(match.view(null)), daily.unit)}, par ${par}`,
    }),
  };
}
