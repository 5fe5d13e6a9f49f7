/** The parts of a tournament's screen: who has entered, the standings, the matches in play and the podium. */

import { type ReactNode, useMemo } from "react";
import { useNow } from "../../../client/hooks/use-now.ts";
import { useStandings } from "../../../client/hooks/use-standings.ts";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import type { LobbyState } from "../../../client/tournament/state.ts";
import {
  describeBreak,
  describeCode,
  describeCorrections,
  describeDropouts,
  describeMissing,
  describeNextPairs,
  describeNextRound,
  describeNotes,
  describeOrder,
  describePairing,
  describeTournament,
  describeWinners,
  ordinal,
  podiumOf,
} from "../../../client/tournament/wording.ts";
import { at, range } from "../../../core/lists.ts";
import { counted } from "../../../core/text.ts";
import type { Standing, TournamentInfo } from "../../../protocol/tournaments.ts";
import { formatStandings } from "../../../terminal/standings.ts";
import { centre, flow, maxWidth, truncate, wrap } from "../../../terminal/text.ts";
import { useScreen } from "../../hooks.ts";
import { Canvas, type Draw, FRAME, Panel } from "../../parts/canvas.tsx";
import { LinkWithCode } from "../../parts/link.tsx";
import { ScrollView } from "../../parts/scroll-view.tsx";
import { accent, bold, caution, faint, good, plain, strong } from "../../theme.ts";
import { drawBracket, drawThirdPlace } from "./bracket.ts";

const MIN_NAME_WIDTH = 10;
const MOST_PLAYING_ROWS = 3;
const TICK_MS = 1_000;
/** The ranks from left to right. */
const PODIUM_RANKS = [2, 1, 3];
const MAX_STEP_WIDTH = 22;

interface PanelProps {
  readonly lobby: Lobby;
  readonly state: LobbyState;
}

/** The link and its QR code, beside those who have entered. */
export function Entrants({
  lobby,
  state: { info, entrant },
  advice,
}: PanelProps & { advice: readonly string[] }): ReactNode {
  const drawEntrant = (each: TournamentInfo["standings"][number]): string => {
    const mark = each.player === entrant?.player ? "you" : describeNotes(each);
    const label = mark ? `${each.name} (${mark})` : each.name;
    return each.online || each.level ? `${good("●")} ${strong(label)}` : faint(`○ ${label}`);
  };
  const draw =
    (notes: readonly string[]): Draw =>
    ({ width, height }) => {
      const about = [describeTournament(lobby.game, info), describeCode(info), ...advice, ...notes].flatMap(
        (text) => ["", ...wrap(text, width)],
      );
      const rows = Math.max(2, height - about.length);
      const names = info.standings.map(drawEntrant);
      const lines = names.length > rows ? flow(names, width, "  ") : names;
      const list =
        lines.length > rows || info.next
          ? [...lines.slice(0, rows - 1), faint("and more: tab lists them all")]
          : lines;
      return [
        ...range(rows).map((row) => list[row] ?? (row === 0 ? faint("Nobody has entered yet.") : "")),
        ...about,
      ];
    };
  return (
    <LinkWithCode link={info.url}>{(notes) => <Panel title="Players" draw={draw(notes)} />}</LinkWithCode>
  );
}

/** Long names are cut so that every column fits. */
function drawStandings(
  { info, entrant }: LobbyState,
  standings: readonly Standing[],
  width: number,
): string[] {
  const others =
    maxWidth(
      formatStandings(
        info,
        standings.map((each) => ({ ...each, name: "Name" })),
      ),
    ) - "Name".length;
  const room = Math.max(MIN_NAME_WIDTH, width - 2 - others);
  const [heading, ...rows] = formatStandings(
    info,
    standings.map((each) => ({ ...each, name: truncate(each.name, room) })),
  );
  return [
    `  ${heading}`,
    ...rows.map((row, index) =>
      at(standings, index).player === entrant?.player ? bold(accent)(`▸ ${row}`) : `  ${row}`,
    ),
    "",
    ...wrap(describeOrder(info), width).map((line) => faint(line)),
  ];
}

export function Standings({ lobby, state }: PanelProps): ReactNode {
  const {
    window: { width },
    isShown,
  } = useScreen();
  const standings = useStandings(lobby, isShown);
  const lines = useMemo(() => drawStandings(state, standings, width - 1), [state, standings, width]);
  return <ScrollView title="Standings" lines={() => lines} pinned={1} />;
}

export function Bracket({ info, entrant }: LobbyState): ReactNode {
  return (
    <ScrollView
      title="Bracket"
      lines={(width) => [
        ...drawBracket(info.bracket ?? [], width, entrant?.name),
        ...drawThirdPlace(info, width),
      ]}
      pinned={1}
    />
  );
}

/** The matches in play and those that come next, with whatever holds them up, and the latest correction. */
export function Playing(state: LobbyState): ReactNode {
  const width = useScreen().window.width - 2;
  useNow(TICK_MS);
  const { info } = state;
  const listed = (heading: string, pairings: readonly string[]): string[] =>
    pairings.length === 0
      ? []
      : flow([strong(heading), ...pairings], width, "   ").slice(0, MOST_PLAYING_ROWS);
  const next = describeNextPairs(info);
  const news = [
    describeBreak(state, Date.now()),
    describeMissing(state, Date.now()),
    describeDropouts(info),
    describeCorrections(info)[0],
  ];
  const lines = [
    ...listed(`${info.playingCount} in play:`, info.playing.map(describePairing)),
    ...listed(`${describeNextRound(info)}.`, [...next.pairs, next.rest].filter(Boolean)),
    ...news.flatMap((text) => (text ? wrap(text, width).map((line) => caution(line)) : [])),
  ];
  if (lines.length === 0) return null;
  return (
    <Canvas height={lines.length} paddingX={1} draw={() => lines.map((line) => truncate(line, width))} />
  );
}

export function Podium(info: TournamentInfo): ReactNode {
  const podium = podiumOf(info);
  if (podium.length === 0) return null;
  const height = PODIUM_RANKS.length + 1;
  const drawStep = (rank: number, row: number, width: number): string => {
    const placed = podium.filter((each) => each.rank === rank);
    const paint = rank === 1 ? caution : rank === 2 ? plain : faint;
    if (placed.length === 0 || row < rank - 1) return centre("", width);
    const names =
      placed.length > 2 ? counted(placed.length, "player") : placed.map(({ name }) => name).join(", ");
    if (row === rank - 1) return centre(strong(truncate(names, width - 2)), width);
    const label = row === rank ? ` ${ordinal(rank)} ` : "";
    const side = "█".repeat(Math.max(0, width - 1 - label.length) >> 1);
    return centre(label ? paint(side) + strong(label) + paint(side) : paint("█".repeat(width - 1)), width);
  };
  const draw: Draw = ({ width }) => {
    // An even width lets a label stand in the very middle of its step.
    const step = Math.min(MAX_STEP_WIDTH, 2 * Math.floor(width / PODIUM_RANKS.length / 2));
    return range(height).map((row) =>
      centre(PODIUM_RANKS.map((rank) => drawStep(rank, row, step)).join(""), width),
    );
  };
  return <Panel title={describeWinners(info)} paint={caution} height={height + FRAME.height} draw={draw} />;
}
