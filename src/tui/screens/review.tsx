/** A review: its summary and charts on one page, and a page for each set of boards. */

import { type ReactNode, useState } from "react";
import { recordActions } from "../../client/actions/record.ts";
import { checkRetry } from "../../client/history/review.ts";
import { useReview } from "../../client/hooks/use-review.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { ok, unwrap } from "../../core/result.ts";
import type { BoardsFigure, MistakeMade, Review as ReviewData } from "../../core/review.ts";
import type { Seat } from "../../core/rules.ts";
import { drawBoard } from "../../terminal/figures.ts";
import { prose } from "../../terminal/prose.ts";
import { centreBlock, flow, maxWidth, sliceColumns, wrap } from "../../terminal/text.ts";
import { useKeys, useScreen } from "../hooks.ts";
import type { Size } from "../io/display.ts";
import { useActions } from "../parts/actions.tsx";
import { Panel } from "../parts/canvas.tsx";
import { Page } from "../parts/page.tsx";
import { drawReport, Tabs } from "../parts/report.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";
import { accent, bold, faint, strong } from "../theme.ts";

const BAR_WIDTH = 40;

function drawMistakes(mistakes: readonly MistakeMade[], width: number): string[] {
  const lines = prose(
    mistakes.map(({ label }, index) => `${index + 1}. ${label}`),
    width,
  );
  return lines.length > 0 ? ["", bold(accent)("Try it again: press its number"), ...lines] : [];
}

function Boards({ figure }: { figure: BoardsFigure }): ReactNode {
  const { boards, size } = figure;
  const room = useScreen().window.width - 1;
  const notable = boards.flatMap((board, index) => (board.notable ? [index] : []));
  const [place, setPlace] = useState(notable[0] ?? 0);
  const [wantedPan, setPan] = useState(0);
  const board = at(boards, place);
  const { rows, key } = drawBoard(size, board);
  const overflow = Math.max(0, maxWidth(rows) - room);
  const pan = Math.min(wantedPan, overflow);
  useKeys([
    { keys: ["left", "h"], shown: "←→", label: "board", run: () => setPlace(Math.max(0, place - 1)) },
    { keys: ["right", "l"], run: () => setPlace(Math.min(boards.length - 1, place + 1)) },
    notable.length > 0 && {
      keys: ["n"],
      label: "notable",
      help: "the next board worth a look",
      run: () => setPlace(notable.find((each) => each > place) ?? at(notable, 0)),
    },
    overflow > 0 && {
      keys: [" "],
      label: "other side",
      help: "the rest of a wide board",
      run: () => setPan(pan < overflow ? pan + room : 0),
    },
  ]);
  const lines = (width: number): string[] => [
    ...prose([board.caption], width).map((line) => strong(line)),
    ...rows.map((row) => (overflow > 0 ? sliceColumns(row, pan, pan + width) : row)),
    ...flow(key, width, ", ").map((line) => faint(line)),
    "",
    ...prose([figure.text], width),
  ];
  return <ScrollView title={`Board ${place + 1} of ${boards.length}`} lines={lines} />;
}

function Pages({ review, mistakes }: { review: ReviewData; mistakes: readonly MistakeMade[] }): ReactNode {
  const [place, setPlace] = useState(0);
  const sets = review.figures
    .filter((figure) => figure.kind === "boards")
    .filter(({ boards }) => boards.length > 0);
  const titles = ["Summary", ...sets.map(({ title }) => title)];
  const turn = (key: string): void =>
    setPlace((place + (key === "tab" ? 1 : titles.length - 1)) % titles.length);
  useKeys(
    [
      sets.length > 0 && {
        keys: ["tab", "shift+tab"],
        label: place === 0 ? "boards" : "next page",
        run: turn,
      },
    ],
    "game",
  );
  const figure = sets[place - 1];
  return (
    <>
      {sets.length > 0 && <Tabs titles={titles} place={place} />}
      {figure ? (
        <Boards key={place} figure={figure} />
      ) : (
        <ScrollView
          title="Review"
          lines={(width) => drawReport(review, width, drawMistakes(mistakes, width))}
        />
      )}
    </>
  );
}

export function Review({ match, id, seat: first }: { match: Match; id?: string; seat: Seat }): ReactNode {
  const { shell } = useScreen();
  const { players } = match.header;
  const [seat, setSeat] = useState(first);
  const { progress, review, failure } = useReview(match, seat);
  const actions = useActions(
    recordActions({ id, read: async () => ok(match) }, match.outcome !== undefined, ["review"]),
  );
  const mistakes = (checkRetry(match, seat).ok && review?.mistakes) || [];
  const retry = async (key: string): Promise<void> => {
    const { openRetry } = await import("../../client/practice/retry.ts");
    const table = await openRetry(shell.device, match, seat, at(mistakes, Number(key) - 1), {
      autosave: false,
    });
    shell.open(await shell.screenFor(unwrap(table)));
  };
  useKeys(
    [
      mistakes.length > 0 && {
        keys: mistakes.map((_, index) => `${index + 1}`),
        label: "try again",
        help: "take up the position before a mistake",
        run: retry,
      },
      {
        keys: ["p"],
        label: "player",
        help: "review the next player",
        run: () => setSeat((seat + 1) % players.length),
      },
      ...actions.keys,
    ],
    "page",
  );
  const drawProgress = ({ width, height }: Size): string[] => {
    const filled = Math.round(progress * BAR_WIDTH);
    const bar = accent("█".repeat(filled)) + faint("░".repeat(BAR_WIDTH - filled));
    return centreBlock(
      failure ? wrap(failure, width) : [`Reviewing… ${Math.round(100 * progress)}%`, bar],
      width,
      height,
    );
  };
  return (
    <Page title={match.game.title} subtitle={`review for ${at(players, seat).name}`}>
      {review ? (
        <Pages key={seat} review={review} mistakes={mistakes} />
      ) : (
        <Panel title="Review" draw={drawProgress} />
      )}
      {actions.popup}
    </Page>
  );
}
