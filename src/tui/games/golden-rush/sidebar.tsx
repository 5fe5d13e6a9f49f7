/** Beside the mine: the scores, what the resources are worth, and the log or the leaderboard. */
import type { ReactNode } from "react";
import { allTime, leaderboard, type Place } from "../../../client/history/scores.ts";
import { listMatches } from "../../../client/players/matches.ts";
import type { Frame, Table } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import { goldenRush } from "../../../games/golden-rush/index.ts";
import { ROUNDS_TO_END } from "../../../games/golden-rush/rules.ts";
import type { Board, GoldenRush } from "../../../games/golden-rush/types.ts";
import { idleWarning } from "../../../games/golden-rush/wording.ts";
import { spaceBetween, wrap } from "../../../terminal/text.ts";
import { useScreen, useStored } from "../../hooks.ts";
import type { Size } from "../../io/display.ts";
import { FRAME, Panel } from "../../parts/canvas.tsx";
import { latestEvents } from "../../parts/log.tsx";
import { bold, caution, faint, seatPaint, strong } from "../../theme.ts";
import { badgeOf } from "./mine.ts";

export function Scoreboard({ frame, board }: { frame: Frame<GoldenRush>; board: Board }): ReactNode {
  const draw = ({ width }: Size): string[] =>
    board.players.flatMap(({ points, total, rounds }, seat) => [
      spaceBetween(
        `${badgeOf(seat)} ${bold(seatPaint(seat))(at(frame.players, seat).name)}`,
        `${rounds}/${frame.config.oneRound ? 1 : ROUNDS_TO_END}`,
        width,
      ),
      spaceBetween(`${faint("round")} ${points}`, `${faint("total")} ${strong(`${total}`)}`, width),
    ]);
  return (
    <Panel title="Scores" note={faint("won")} height={2 * board.players.length + FRAME.height} draw={draw} />
  );
}

export function MineLog({ frame }: { frame: Frame<GoldenRush> }): ReactNode {
  const warning = frame.outcome ? undefined : idleWarning(frame.config, frame.view);
  const draw = ({ width, height }: Size): string[] => {
    const warned = warning ? wrap(warning, width).map((line) => bold(caution)(line)) : [];
    return [
      ...warned,
      ...latestEvents({ game: goldenRush, frame }, { width, height: height - warned.length }),
    ];
  };
  return <Panel title="Log" paint={warning ? caution : undefined} draw={draw} />;
}

export function Leaderboard({ table }: { table: Table<GoldenRush> }): ReactNode {
  const { device } = useScreen().shell;
  const { config, isPractice } = table.frame;
  const places = useStored(async () => {
    await table.save();
    return leaderboard(await listMatches(device), goldenRush);
  });
  const draw = ({ width }: Size): string[] => {
    if (!places) return [];
    const section = (title: string, shown: readonly Place[]): string[] => [
      strong(title),
      ...shown.map(({ name, score, against }, index) =>
        spaceBetween(`${index + 1}. ${name} ${faint(`v ${against}`)}`, `${score}`, width),
      ),
      ...(shown.length === 0 ? [faint("Nobody yet.")] : []),
    ];
    return [
      ...section(
        `Size ${config.size}`,
        places.filter(({ size }) => size === config.size),
      ),
      ...section("All-time", allTime(places)),
      ...(isPractice ? wrap("Practice matches are left out.", width).map((line) => faint(line)) : []),
    ];
  };
  return <Panel title="Leaderboard" draw={draw} />;
}
