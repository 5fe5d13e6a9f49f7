/** Rock-Paper-Scissors: a duel of hands, with the score and the latest throws beside it. */
import type { ReactNode } from "react";
import { audienceOf, type Frame } from "../../../client/table.ts";
import { at, range } from "../../../core/lists.ts";
import { grouped } from "../../../core/text.ts";
import { drawsIn } from "../../../games/rps/rules.ts";
import type { Rps, ThrowEvent } from "../../../games/rps/types.ts";
import {
  chosenThrows,
  describeOption,
  explainThrow,
  headlineOf,
  presetTip,
} from "../../../games/rps/wording.ts";
import { centre, centreBlock, fitWidth, spaceBetween, truncate } from "../../../terminal/text.ts";
import { useFlash } from "../../hooks.ts";
import type { Size } from "../../io/display.ts";
import { Box } from "../../layout/box.ts";
import { FRAME, Panel } from "../../parts/canvas.tsx";
import {
  accent,
  bad,
  bold,
  caution,
  faint,
  good,
  type Paint,
  plain,
  seatPaint,
  solid,
  strong,
} from "../../theme.ts";
import { type BoardProps, canMove, type GameScreen } from "../game-screen.ts";
import { drawHand, HAND } from "./hands.ts";
import { keysFor } from "./option-keys.ts";
import { KeyedOptions, TypedOptions } from "./options.tsx";

/** The rows of text around the hands: names, options, headline and reason. */
const TEXT_HEIGHT = 4;

/** The seats from left to right: one's own hand is on the left. */
function sidesOf(frame: Frame<Rps>): number[] {
  return audienceOf(frame).seat === 1 ? [1, 0] : [0, 1];
}

function verdictOn(frame: Frame<Rps>, event: ThrowEvent): { headline: string; mark: string; paint: Paint } {
  const [{ winner }, audience] = [event, audienceOf(frame)];
  const headline = headlineOf(event, audience);
  if (winner === null) return { headline, mark: "=", paint: caution };
  if (audience.seat === null) return { headline, mark: winner === 0 ? ">" : "<", paint: seatPaint(winner) };
  return winner === audience.seat
    ? { headline, mark: "W", paint: good }
    : { headline, mark: "L", paint: bad };
}

function drawDuel(frame: Frame<Rps>, isFlashing: boolean, { width, height }: Size): string[] {
  const last = frame.history.at(-1);
  const sides = sidesOf(frame);
  const scale = Math.min(
    2,
    Math.floor(width / (2 * HAND.width)),
    Math.floor((height - TEXT_HEIGHT) / HAND.height),
  );
  const half = Math.floor(width / 2);
  const both = (line: (seat: number, side: number) => string): string =>
    sides.map((seat, side) => centre(line(seat, side), half)).join("");
  const hands = sides.map((seat, side) =>
    scale > 0 ? drawHand(last?.moves[seat], side ? "right" : "left", scale) : [],
  );
  const paintOf = (seat: number): Paint => (!last || last.winner === 1 - seat ? faint : plain);
  const verdict = last && verdictOn(frame, last);
  // While this seat has yet to throw, the server does not say whether the other has.
  const isKnown = !(frame.online && frame.isMyTurn);
  const hasThrown = (seat: number): boolean =>
    isKnown && frame.toMove.length === 1 && !frame.toMove.includes(seat);
  const waiting = frame.online?.waitingMove;
  const readyMark = (seat: number): string =>
    seat === frame.seat && waiting ? ` (ready: ${waiting})` : " (ready)";
  const gap = height > scale * HAND.height + TEXT_HEIGHT ? [""] : [];
  const lines = [
    both(
      (seat) =>
        bold(seatPaint(seat))(at(frame.players, seat).name) + (hasThrown(seat) ? readyMark(seat) : ""),
    ),
    ...range(scale * HAND.height).map((row) =>
      both((seat, side) => paintOf(seat)(seatPaint(seat)(hands[side]?.[row] ?? ""))),
    ),
    both((seat) => strong(last?.moves[seat] ?? "")),
    ...gap,
    centre(
      verdict ? (isFlashing ? solid : bold)(verdict.paint)(` ${verdict.headline} `) : "Ready when you are",
      width,
    ),
    centre(last ? explainThrow(last) : "", width),
  ];
  return centreBlock(lines, width, height);
}

function drawScore(frame: Frame<Rps>, width: number): string[] {
  const { players, view, ratings } = frame;
  const rated = sidesOf(frame).filter((seat) => ratings?.[seat] !== undefined);
  return [
    ...sidesOf(frame).map((seat) =>
      spaceBetween(seatPaint(seat)(at(players, seat).name), strong(grouped(at(view.wins, seat))), width),
    ),
    spaceBetween("Draws", grouped(drawsIn(view)), width),
    ...rated.map((seat) =>
      spaceBetween(
        rated.length > 1 ? `Rating, ${at(players, seat).name}` : "Rating",
        bold(accent)(`${ratings?.[seat]}`),
        width,
      ),
    ),
  ];
}

function drawRecent(frame: Frame<Rps>, { width, height }: Size): string[] {
  const half = Math.floor((width - 3) / 2);
  return frame.history
    .slice(-height)
    .reverse()
    .map((event) => {
      const { mark, paint } = verdictOn(frame, event);
      const [left = "", right = ""] = sidesOf(frame).map((seat) => truncate(at(event.moves, seat), half));
      return `${spaceBetween("", left, half + 1).slice(1)} ${bold(paint)(mark)} ${fitWidth(right, half)}`;
    });
}

function Board(props: BoardProps<Rps>): ReactNode {
  const { frame } = props;
  const { config, view } = frame;
  const isFlashing = useFlash(view.throws);
  const keys = keysFor(config.options);
  const most = chosenThrows(config);
  const count = `${grouped(view.throws)}${most === null ? "" : ` of ${grouped(most)}`} thrown`;
  return (
    <Box>
      <Box isColumn>
        <Panel title="Duel" note={faint(count)} draw={(room) => drawDuel(frame, isFlashing, room)} />
        {canMove(props) && (keys ? <KeyedOptions {...props} keys={keys} /> : <TypedOptions {...props} />)}
      </Box>
      <Box width="32%" isColumn>
        <Panel
          title="Score"
          height={drawScore(frame, 0).length + FRAME.height}
          draw={({ width }) => drawScore(frame, width)}
        />
        <Panel title="Recent throws" draw={(room) => drawRecent(frame, room)} />
      </Box>
    </Box>
  );
}

export const gameScreen: GameScreen<Rps> = {
  Board,
  icon: drawHand("scissors", "left").map((line) => seatPaint(0)(line)),
  preview: {
    title: "Who beats whom",
    text: (config) =>
      [presetTip(config) ?? [], config.options.map((_, place) => describeOption(config, place))]
        .flat()
        .join("\n"),
  },
  showsNoSecrets: ({ options }) => keysFor(options) !== undefined,
};
