/** What an online match adds to the screen: the waiting room, the invitation and the clock. */
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describeClock, describeSeats, describeTerms } from "../../client/wording/online.ts";
import type { Game } from "../../core/game.ts";
import { colour } from "../../terminal/colour.ts";
import { drawQrCode } from "../../terminal/qr-code.ts";
import { useScreen } from "../hooks.ts";
import { hasUnicode } from "../io/ascii.ts";
import type { Size } from "../io/display.ts";
import { centreBlock, maxWidth, wrap } from "../io/text.ts";
import { Box } from "../layout/box.ts";
import { Canvas, Panel } from "../parts/canvas.tsx";
import { Page } from "../parts/page.tsx";
import { accent, bad, bold, faint, plain, seatPaint, strong } from "../theme.ts";

const TICK_MS = 250;
/** With less than this left, the clock turns red. */
const LOW_TIME_MS = 5000;
/** The title, the status line and the keys. */
const PAGE_ROWS = 3;
const MIN_SEATS_WIDTH = 26;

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

/** The link is drawn without a border, so that it can be selected whole. */
export function WaitingRoom({ game, frame, advice }: RoomProps): ReactNode {
  const { window } = useScreen();
  const { link = "", clockMs = null, presence = [] } = frame.online ?? {};
  const linkLines = wrap(link, window.width - 2);
  const code = useMemo(() => (hasUnicode() ? drawQrCode(link, colour.isColorSupported) : []), [link]);
  const codeFits =
    code.length <= window.height - PAGE_ROWS - linkLines.length &&
    maxWidth(code) + MIN_SEATS_WIDTH < window.width;

  const drawSeats = ({ width }: Size): string[] => [
    ...describeSeats(frame).map((line, seat) =>
      presence[seat] ? `${seatPaint(seat)("●")} ${strong(line)}` : faint(`○ ${line}`),
    ),
    ...[
      describeTerms(game, { config: frame.config, clockMs }),
      "Send the link to a friend. It opens in a browser, or with rushambo join.",
      ...advice,
      ...(codeFits ? [] : ["A larger window shows it as a QR code."]),
    ].flatMap((text) => ["", ...wrap(text, width)]),
  ];
  return (
    <>
      <Canvas
        height={linkLines.length}
        paddingX={1}
        draw={() => linkLines.map((line) => bold(accent)(line))}
      />
      <Box>
        <Panel title={frame.online?.isWaiting ? "Waiting room" : "Players"} draw={drawSeats} />
        {codeFits && code.length > 0 && (
          <Canvas width={maxWidth(code) + 1} draw={({ width, height }) => centreBlock(code, width, height)} />
        )}
      </Box>
    </>
  );
}

/** Shows the link during a match, for spectators or a player who has lost it. */
export function Invitation({ table, advice }: { table: Table; advice: readonly string[] }): ReactNode {
  return (
    <Page title={table.game.title} subtitle="invitation" status="Whoever opens the link now can watch.">
      <WaitingRoom game={table.game} frame={useFrame(table)} advice={advice} />
    </Page>
  );
}
