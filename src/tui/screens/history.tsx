/** Saved matches: continuing, replaying, reviewing and verifying them. */

import { type ReactElement, type ReactNode, useState } from "react";
import { deleteSaved } from "../../client/history/delete.ts";
import { deleteWarning, listHistory, listUnfinished } from "../../client/history/listing.ts";
import { seatToReview } from "../../client/history/review.ts";
import { openSaved } from "../../client/history/saved.ts";
import { describeSummary } from "../../client/wording/match.ts";
import type { Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import type { MatchSummary } from "../../store/types.ts";
import { formatTime } from "../../terminal/reports.ts";
import { useKeys, useScreen, useStored } from "../hooks.ts";
import type { Size } from "../io/display.ts";
import { centreBlock, fitWidth } from "../io/text.ts";
import { Panel } from "../parts/canvas.tsx";
import { Confirm, type Question } from "../parts/confirm.tsx";
import { drawList, useChoice } from "../parts/list.ts";
import { Page } from "../parts/page.tsx";
import { caution, faint, plain } from "../theme.ts";
import { playSaved } from "./play.tsx";
import { Replay } from "./replay.tsx";
import { Review } from "./review.tsx";
import { SEALS_KEYS, Verification } from "./seals.tsx";

function drawRow(games: Games, summary: MatchSummary, width: number): string {
  const { game, players, result } = describeSummary(games, summary);
  const time = formatTime(summary.updatedAt);
  const share = (part: number): number => Math.floor((width - time.length - 3) * part);
  return [
    faint(time),
    fitWidth(game, share(0.3)),
    fitWidth(players, share(0.43)),
    (summary.outcome ? plain : caution)(result),
  ].join(" ");
}

function describeChosen(games: Games, summary: MatchSummary): string {
  const { game, variant, result } = describeSummary(games, summary);
  return `${game} (${variant}): ${result}  ${faint(summary.id)}`;
}

export function History({ isForContinuing }: { isForContinuing?: boolean }): ReactNode {
  const { shell } = useScreen();
  const { games, store } = shell.device;
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const [question, ask] = useState<Question>();
  const stored = useStored(() => (isForContinuing ? listUnfinished(store) : listHistory(store)));
  const summaries = stored?.filter(({ id }) => !deleted.includes(id));
  const { place, keys } = useChoice(summaries?.length ?? 0);
  const chosen = summaries?.[place];
  const openScreen = (id: string, screen: (match: Match) => ReactElement) => async (): Promise<void> =>
    shell.open(screen(unwrap(await openSaved(shell.device, id)).match));
  const resume = (id: string) => async (): Promise<void> =>
    shell[isForContinuing ? "replace" : "open"](await playSaved(shell, id));
  const askToDelete = (summary: MatchSummary) => (): void =>
    ask({
      title: "Delete",
      text: `Delete the match ${summary.id}? ${deleteWarning(summary)}`,
      yes: () => deleteSaved(shell.device, summary).then(() => setDeleted([...deleted, summary.id])),
    });
  useKeys(
    chosen
      ? [
          ...keys,
          !chosen.outcome && { keys: ["enter"], label: "continue", run: resume(chosen.id) },
          {
            keys: ["enter", "e"],
            label: "replay",
            run: openScreen(chosen.id, (match) => <Replay match={match} />),
          },
          {
            keys: ["v"],
            label: "review",
            run: openScreen(chosen.id, (match) => (
              <Review match={match} seat={seatToReview(match, chosen)} />
            )),
          },
          chosen.outcome && {
            keys: SEALS_KEYS,
            label: "verify",
            run: openScreen(chosen.id, (match) => <Verification match={match} />),
          },
          shell.device.saves && { keys: ["d", "delete"], label: "delete", run: askToDelete(chosen) },
        ]
      : [],
  );

  const draw = (room: Size): string[] => {
    if (!summaries) return [];
    if (chosen)
      return drawList(summaries.length, place, room, (index, width) =>
        drawRow(games, at(summaries, index), width),
      );
    const nothing = isForContinuing ? "There is no unfinished match." : "No matches have been saved yet.";
    return centreBlock([nothing], room.width, room.height);
  };
  return (
    <Page title={isForContinuing ? "Continue" : "History"} status={chosen && describeChosen(games, chosen)}>
      <Panel title="Matches" note={chosen && faint(`${place + 1} of ${summaries.length}`)} draw={draw} />
      {question && <Confirm {...question} close={() => ask(undefined)} />}
    </Page>
  );
}
