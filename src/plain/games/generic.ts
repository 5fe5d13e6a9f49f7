/** The dialogue of a game that has none of its own: its position, its legal moves, and a question. */
import { positionOf } from "../../client/games/position.ts";
import type { Frame } from "../../client/table.ts";
import { describeEvents, describeOutcome } from "../../client/wording/match.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { listOf, someOf } from "../../core/text.ts";
import { isTerminal } from "../../terminal/output.ts";
import { drawPicture } from "../../terminal/picture.ts";
import type { Dialogue } from "../dialogue.ts";

const MOVES_LISTED = 40;

function describePosition(game: Game, frame: Frame): string[] {
  const { picture, data } = positionOf(game, frame);
  const board = drawPicture(picture, { blank: "." }).map((line) => line.trimEnd());
  return [...board, ...(picture.notes ?? []), ...data];
}

function describeMoves(legal: readonly string[] | undefined): string {
  if (!legal) return "";
  return ` (${legal.length > MOVES_LISTED ? someOf(legal, MOVES_LISTED) : listOf(legal, "or")})`;
}

export function genericDialogue(game: Game): Dialogue {
  return {
    help: () => "Type one of the moves that the question lists.",

    // A player sees the position with their question, and a spectator after each step.
    show: (frame) => [
      ...describeEvents(game, frame),
      ...(frame.people.length === 0 && !frame.outcome ? describePosition(game, frame) : []),
    ],

    position: (frame) => (frame.isMyTurn ? [] : describePosition(game, frame)),

    async turn(io, table) {
      const { frame } = table;
      const { name } = at(frame.players, frame.seat ?? 0);
      const told = frame.history.length;
      const isPrivate = game.hasSecrets && frame.people.length > 1 && isTerminal();
      if (isPrivate) await io.waitForEnter(`${name}, press Enter when nobody else is looking.`);
      io.say("", describePosition(game, frame));
      const who = frame.people.length > 1 ? `${name}, your` : "Your";
      await io.ask({
        text: `${who} move${describeMoves(positionOf(game, frame).legal)}?`,
        answer: (line) => table.move(line),
      });
      if (!isPrivate) return;
      io.clearScreen();
      io.say(describeEvents(game, frame, table.frame.history.slice(told)));
    },

    ending: (frame) => ["", ...describePosition(game, frame), ...describeOutcome(game, frame)],
  };
}
