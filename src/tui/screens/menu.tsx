import type { ReactNode } from "react";
import { listUnfinished } from "../../client/history/listing.ts";
import type { KeptSeat } from "../../client/listed.ts";
import { isMyTurnAt, keptSeats } from "../../client/online/kept-seats.ts";
import { describeSummary } from "../../client/wording/match.ts";
import type { Games } from "../../core/game.ts";
import type { MatchSummary } from "../../store/types.ts";
import { useScreen, useStored } from "../hooks.ts";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { faint } from "../theme.ts";
import { Choice, gameItems, type Item } from "./choice.tsx";
import { Friends } from "./friends.tsx";
import { History } from "./history.tsx";
import { continueOnline, useSynced } from "./online-matches.tsx";
import { Rulebook } from "./rules.tsx";
import { Scores } from "./scores.tsx";
import { setUp } from "./setup.tsx";

function describeUnfinished(games: Games, [latest, ...others]: readonly MatchSummary[]): string {
  if (!latest) return "A match that you leave is saved, and waits here.";
  const { game, variant, players } = describeSummary(games, latest);
  return [`${game} (${variant})`, players, ...(others.length > 0 ? [`and ${others.length} more`] : [])].join(
    "\n",
  );
}

function itemsOf(shell: Shell, unfinished: readonly MatchSummary[], seats: readonly KeptSeat[]): Item[] {
  const [online, isMyTurn] = [continueOnline(shell, seats), seats.some(isMyTurnAt)];
  return [
    ...(isMyTurn ? online : []),
    ...gameItems(shell.device.games, (game) => setUp(shell, game)),
    {
      key: "c",
      label: "Continue",
      about: describeUnfinished(shell.device.games, unfinished),
      open: () => <History isForContinuing />,
    },
    ...(isMyTurn ? [] : online),
    {
      key: "d",
      label: "Daily challenge",
      about: "Two minutes of each game, the same for everybody today. Keep a streak going.",
      open: () => import("./daily.tsx").then(({ Daily }) => <Daily />),
    },
    {
      key: "f",
      label: "Play a friend",
      about: "Send a link, and play over the network. It opens in a browser or a terminal.",
      open: () => <Friends />,
    },
    {
      key: "t",
      label: "Tournaments",
      about: "One link for a room of players: Swiss, round robin, knockout or a ladder.",
      open: () => import("./tournament/menu.tsx").then(({ Tournaments }) => <Tournaments />),
    },
    {
      key: "s",
      label: "Scores",
      about: "Ratings, leaderboards and records of wins.",
      open: () => <Scores />,
    },
    {
      key: "p",
      label: "Progress",
      about: "Your record against each level, your skill over time, and what to work on.",
      open: () => import("./progress.tsx").then(({ Progress }) => <Progress />),
    },
    {
      key: "h",
      label: "History",
      about:
        "Replay, review and verify your matches. To share them with your other devices, see rushambo link --help.",
      open: () => <History />,
    },
    {
      key: "r",
      label: "Rules",
      about: "How each game is played.",
      open: () => <Rulebook games={shell.device.games} />,
    },
  ];
}

export function Menu(): ReactNode {
  const { shell } = useScreen();
  const unfinished = useStored(() => listUnfinished(shell.device.store)) ?? [];
  const seats = useSynced(() => keptSeats(shell.device)) ?? [];
  return (
    <Page title="Rushambo" subtitle={faint("a box of three games")}>
      <Choice title="Menu" items={itemsOf(shell, unfinished, seats)} />
    </Page>
  );
}
