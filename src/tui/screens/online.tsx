/** What an online match adds to the screen: the waiting room and the clock. */
import { type ReactNode, useEffect, useState } from "react";
import type { Frame } from "../../client/table.ts";
import { describeClock, describeHowToSit, describeSeats } from "../../client/wording/online.ts";
import { describeTerms } from "../../client/wording/seats.ts";
import type { Game } from "../../core/game.ts";
import { wrap } from "../../terminal/text.ts";
import { type Draw, Panel } from "../parts/canvas.tsx";
import { LinkWithCode } from "../parts/link.tsx";
import { bad, bold, faint, plain, seatPaint, strong } from "../theme.ts";

const TICK_MS = 250;
/** With less than this left, the clock turns red. */
const LOW_TIME_MS = 5000;

interface RoomProps {
  readonly game: Game;
  readonly frame: Frame;
  /** Who can reach the link, and how to let more in. */
  readonly advice: readonly string[];
}

/** The time left for the move, kept up to date. It is empty in a match without a clock. */
export function useClock(frame: Frame): string {
  const deadline = frame.online?.deadline;
  const [, setShown] = useState("");
  useEffect(() => {
    if (deadline === undefined) return;
    const timer = setInterval(() => setShown(describeClock(frame, Date.now())), TICK_MS);
    return () => clearInterval(timer);
  }, [frame, deadline]);
  if (deadline === undefined) return faint(describeClock(frame, 0));
  return bold(deadline - Date.now() < LOW_TIME_MS ? bad : plain)(describeClock(frame, Date.now()));
}

export function WaitingRoom({ game, frame, advice }: RoomProps): ReactNode {
  const { link = "", clockMs = null, presence = [] } = frame.online ?? {};
  const drawSeats =
    (notes: readonly string[]): Draw =>
    ({ width }) => [
      ...describeSeats(frame).map((line, seat) =>
        presence[seat] ? `${seatPaint(seat)("●")} ${strong(line)}` : faint(`○ ${line}`),
      ),
      ...[
        describeTerms(game, { config: frame.config, clockMs }),
        describeHowToSit(frame) || "Send the link to a friend. It opens in a browser, or with rushambo join.",
        ...advice,
        ...notes,
      ].flatMap((text) => ["", ...wrap(text, width)]),
    ];
  return (
    <LinkWithCode link={link}>
      {(notes) => <Panel title="Waiting room" draw={drawSeats(notes)} />}
    </LinkWithCode>
  );
}
