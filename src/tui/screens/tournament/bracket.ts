/** A knockout's bracket as lines of text. */
import { describeBracketRound, THIRD_PLACE } from "../../../client/tournament/wording.ts";
import { range } from "../../../core/lists.ts";
import type { BracketSlot, TournamentInfo } from "../../../protocol/tournaments.ts";
import { fitWidth, spaces, truncate, widthOf } from "../../../terminal/text.ts";
import { accent, bold, faint, plain, strong } from "../../theme.ts";

type Rounds = readonly (readonly BracketSlot[])[];

/** A round with more slots than this is left out once it is decided, as it takes more than a small window. */
const MOST_DECIDED_SLOTS = 8;
const MAX_COLUMN_WIDTH = 24;

function roundsToShow(bracket: Rounds): Rounds {
  const first = bracket.findIndex(
    (slots, round) => slots.length <= MOST_DECIDED_SLOTS || bracket[round + 1]?.includes(null),
  );
  return bracket.slice(Math.max(0, first));
}

export function drawThirdPlace({ thirdPlace }: TournamentInfo, width: number): string[] {
  if (!thirdPlace) return [];
  const { slots, winner } = thirdPlace;
  const names = slots.map((name) => (winner && name !== winner ? faint(name) : name));
  return [
    "",
    truncate(
      ` ${strong(`${THIRD_PLACE}:`)} ${names.join(" v ")}${winner ? `, won by ${winner}` : ""}`,
      width,
    ),
  ];
}

/** A heading, and then the bracket. Each slot stands halfway between the two that lead to it. */
export function drawBracket(bracket: Rounds, width: number, ownName?: string): string[] {
  const rounds = roundsToShow(bracket);
  const column = Math.min(MAX_COLUMN_WIDTH, Math.floor(width / rounds.length));
  const drawSlot = (round: number, index: number): string => {
    const [slot, next] = [rounds[round]?.[index], rounds[round + 1]?.[index >> 1]];
    const isOut = slot === false || (next !== null && next !== undefined && next !== slot);
    const paint = slot === ownName ? bold(accent) : isOut ? faint : plain;
    const name = slot === null ? "" : ` ${paint(truncate(slot || "(bye)", column - 3))} `;
    if (round === rounds.length - 1) return strong(name || " ?");
    return name + faint("─".repeat(column - 1 - widthOf(name)) + (index % 2 === 0 ? "╮" : "╯"));
  };
  const drawCell = (round: number, row: number): string => {
    const step = 2 ** round;
    const place = (row + 1) % (4 * step);
    if (place % (2 * step) === step) return drawSlot(round, Math.floor(row / (2 * step)));
    if (round === rounds.length - 1 || place < step || place > 3 * step) return spaces(column);
    return spaces(column - 1) + faint(place === 2 * step ? "├" : "│");
  };
  return [
    strong(rounds.map(({ length }) => fitWidth(` ${describeBracketRound(length)}`, column)).join("")),
    ...range(2 * (rounds[0]?.length ?? 1) - 1).map((row) =>
      rounds.map((_, round) => drawCell(round, row)).join(""),
    ),
  ];
}
