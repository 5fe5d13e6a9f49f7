import type { Wording } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { type Player, winnerOf } from "../../core/protocol.ts";
import { counted, withScore } from "../../core/text.ts";
import { POINTS } from "./board.ts";
import { idleLimit } from "./rules.ts";
import type { Board, GoldenRush, GoldenRushConfig, GoldenRushView, RoundEnd } from "./types.ts";

function describeTotals({ players: adventurers }: Board, players: readonly Player[]): string {
  const totals = adventurers.map(
    ({ total, rounds }, seat) =>
      `${withScore(at(players, seat).name, total)} (${counted(rounds, "round")} won)`,
  );
  return `Totals: ${totals.join(", ")}.`;
}

function describeRoundEnd(event: RoundEnd, config: GoldenRushConfig, players: readonly Player[]): string[] {
  const score = `${Math.max(...event.points)} to ${Math.min(...event.points)}`;
  return [
    ...(event.resources.length > 0
      ? [`Nothing was collected in ${idleLimit(config)} moves, so the round is over.`]
      : []),
    event.winner === null
      ? `Round ${event.round} is tied, ${score}.`
      : `${at(players, event.winner).name} wins round ${event.round}, ${score}.`,
    describeTotals(event, players),
  ];
}

/** A warning, once half of the moves that may pass without a collection have passed. */
export function idleWarning(config: GoldenRushConfig, { idle }: GoldenRushView): string | undefined {
  const left = idleLimit(config) - idle;
  return left > 0 && left <= idle
    ? `The round ends in ${counted(left, "move")} unless something is collected.`
    : undefined;
}

export const wording: Wording<GoldenRush> = {
  rules: ({ oneRound }, readFile) =>
    `${oneRound ? "This challenge is a single round.\n\n" : ""}${readFile("gamerule.txt").trimEnd()}`,

  variant: ({ size, mirror }) => `${size}x${size}${mirror ? ", mirrored" : ""}`,

  event(event, { config, players }) {
    switch (event.type) {
      case "round":
        return [
          `Round ${event.round}: ${event.resources.length} resources. ${at(players, event.first).name} moves first.`,
        ];
      case "move": {
        const found = event.collected ? ` and collects ${event.collected} (+${POINTS[event.collected]})` : "";
        return [`${at(players, event.seat).name} steps ${event.move}${found}.`];
      }
      case "roundEnd":
        return describeRoundEnd(event, config, players);
    }
  },

  pausesAt: ({ type }) => type === "roundEnd",

  outcome(outcome, view, { players }) {
    const winner = winnerOf(outcome);
    if (winner === undefined) return [`The match is a draw: both totals are ${at(view.players, 0).total}.`];
    const [won, lost] = [at(view.players, winner), at(view.players, 1 - winner)];
    const verdict = `${at(players, winner).name} wins the match, ${won.total} to ${lost.total}.`;
    if (won.rounds > lost.rounds) return [verdict];
    const rounds =
      won.rounds === lost.rounds
        ? "The rounds were level"
        : `${at(players, 1 - winner).name} won more rounds`;
    return [verdict, `${rounds}, but the higher total over all rounds wins the match.`];
  },
};
