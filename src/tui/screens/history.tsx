/** Saved matches: continuing, replaying, reviewing and verifying them. */

import { type ReactNode, useState } from "react";
import { savedActions } from "../../client/actions/record.ts";
import { listUnfinished } from "../../client/history/listing.ts";
import type { HistoryRow } from "../../client/listed.ts";
import { deleteListed } from "../../client/online/delete.ts";
import { listWholeHistory } from "../../client/online/listing.ts";
import { describeSummary } from "../../client/wording/match.ts";
import type { Games } from "../../core/game.ts";
import { formatTime } from "../../terminal/reports.ts";
import { fitWidth } from "../../terminal/text.ts";
import { useScreen } from "../hooks.ts";
import { caution, faint, plain } from "../theme.ts";
import { ListPage } from "./list-page.tsx";
import { useSynced } from "./online-matches.tsx";

function drawRow(games: Games, summary: HistoryRow, width: number): string {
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

function describeChosen(games: Games, summary: HistoryRow): string {
  const { game, variant, result } = describeSummary(games, summary);
  return `${game} (${variant}): ${result}  ${faint(summary.id)}`;
}

export function History({ isForContinuing }: { isForContinuing?: boolean }): ReactNode {
  const { shell } = useScreen();
  const { games, store } = shell.device;
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const stored = useSynced(() => (isForContinuing ? listUnfinished(store) : listWholeHistory(shell.device)));
  const remove = (summary: HistoryRow) => (): Promise<void> =>
    deleteListed(shell.device, summary).then(() => setDeleted([...deleted, summary.id]));
  return (
    <ListPage
      title={isForContinuing ? "Continue" : "History"}
      heading="Matches"
      rows={stored?.filter(({ id }) => !deleted.includes(id))}
      whenEmpty={isForContinuing ? "There is no unfinished match." : "No matches have been saved yet."}
      replacing={isForContinuing ? "continue" : undefined}
      drawRow={(summary, width) => drawRow(games, summary, width)}
      statusOf={(summary) => describeChosen(games, summary)}
      actionsOf={(summary) => savedActions(shell.device, summary, remove(summary))}
    />
  );
}
