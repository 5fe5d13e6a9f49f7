import type { Audience, Wording } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { isPerson, winnerOf } from "../../core/protocol.ts";
import { counted, listOf } from "../../core/text.ts";
import { MAX_ONLINE_THROWS } from "./online.ts";
import { beatenBy, presetOf, resemblesRpsls } from "./options.ts";
import { DRAW_POINTS, drawsIn, WIN_POINTS } from "./rules.ts";
import type { OptionList, Rps, RpsConfig, ThrowEvent } from "./types.ts";

/** Up to this many beaten options are named in full; a longer list would be unreadable. */
const NAMED_IN_FULL = 50;

const RULE_IN_WORDS = {
  half: "An option loses to the half of the list that follows it, wrapping round.",
  alternating: "An option loses to the next, beats the one after, and so on, wrapping round.",
};

/** Options as a list in a sentence, with quotes round any that could be read as two. */
export function listOptions(names: readonly string[], conjunction?: "and" | "or"): string {
  return listOf(
    names.map((name) => (/,| (?:and|or) /i.test(name) ? `"${name}"` : name)),
    conjunction,
  );
}

/** One line of the table of who beats whom. */
export function describeOption(list: OptionList, place: number): string {
  const { options, rule } = list;
  const half = (options.length - 1) / 2;
  const name = at(options, place);
  if (half <= NAMED_IN_FULL) return `${name} beats ${listOptions(beatenBy(list, place))}`;
  const before = (distance: number): string =>
    at(options, (place - distance + options.length) % options.length);
  return rule === "half"
    ? `${name} beats the ${half} options from ${before(half)} to ${before(1)}`
    : `${name} beats every second option from ${before(2 * half - 1)} to ${before(1)}`;
}

/** A pointer to the `rpsls` preset, for a list that was probably meant to be it. */
export function presetTip(list: OptionList): string | undefined {
  return resemblesRpsls(list)
    ? "This list does not give the well-known Lizard-Spock table. For that, use the preset rpsls."
    : undefined;
}

/** `paper beats rock`, or `both chose rock`. */
export function explainThrow({ moves, winner }: ThrowEvent): string {
  return winner === null ? `both chose ${moves[0]}` : `${moves[winner]} beats ${moves[1 - winner]}`;
}

/** `You win`, `Ann wins` or `Draw`. */
export function headlineOf({ winner }: ThrowEvent, { players, seat }: Audience<Rps>): string {
  if (winner === null) return "Draw";
  if (seat === null) return `${at(players, winner).name} wins`;
  return winner === seat ? "You win" : "You lose";
}

function describeThrow(event: ThrowEvent, { players, seat }: Audience<Rps>): string {
  const { moves, winner } = event;
  if (winner === null) return `There is a draw (${moves[0]})`;
  if (seat === null) return `${at(players, winner).name} wins: ${explainThrow(event)}`;
  const opponent = at(players, 1 - seat);
  const theirs = moves[1 - seat];
  return winner === seat
    ? `Well done. ${isPerson(opponent) ? opponent.name : "The computer"} chose ${theirs} and failed`
    : `Sorry, but ${isPerson(opponent) ? opponent.name : "the computer"} chose ${theirs}`;
}

/** The most throws that the players have agreed on. An online race gets the server's limit, which nobody chose. */
export function chosenThrows({ throws, firstTo }: RpsConfig): number | null {
  return firstTo !== null && throws === MAX_ONLINE_THROWS ? null : throws;
}

function describeLength(config: RpsConfig): string {
  const [throws, { firstTo }] = [chosenThrows(config), config];
  if (firstTo === null) return throws === null ? "endless" : counted(throws, "throw");
  const race = `first to ${counted(firstTo, "win")}`;
  return throws === null ? race : `${race}, at most ${counted(throws, "throw")}`;
}

export const wording: Wording<Rps> = {
  rules(config) {
    const tip = presetTip(config);
    return [
      "Both players choose an option at once. Equal options draw.",
      RULE_IN_WORDS[config.rule],
      `A win adds ${WIN_POINTS} to your rating and a draw ${DRAW_POINTS}. Whoever wins more throws wins the match.`,
      "",
      ...config.options.map((_, place) => describeOption(config, place)),
      ...(tip ? ["", tip] : []),
    ].join("\n");
  },

  variant: (config) => `${presetOf(config) ?? `${config.options.length} options`}, ${describeLength(config)}`,

  event: (event, audience) => [describeThrow(event, audience)],

  outcome(outcome, view, { players }) {
    const winner = winnerOf(outcome);
    const score = `${Math.max(...view.wins)} to ${Math.min(...view.wins)}, with ${counted(drawsIn(view), "draw")}`;
    return [
      winner === undefined
        ? `The match is drawn, ${score}.`
        : `${at(players, winner).name} wins the match, ${score}.`,
    ];
  },
};
