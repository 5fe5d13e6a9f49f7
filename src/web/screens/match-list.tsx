import type { ReactNode } from "react";
import { savedActions } from "../../client/actions/record.ts";
import type { HistoryRow } from "../../client/listed.ts";
import { describeSummary } from "../../client/wording/match.ts";
import { Actions } from "../actions/deferred-actions.ts";
import { device } from "../device/device.ts";
import { loadOpenMatch } from "../match/load-open-match.ts";
import { announce } from "../ui/announcer.tsx";
import { takeFocus } from "../ui/focus.ts";

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Entry({ summary, onDeleted }: { readonly summary: HistoryRow; onDeleted(): void }): ReactNode {
  const { id, outcome, practice, isSpare, online, updatedAt } = summary;
  const { game, variant, players, result } = describeSummary(device.games, summary);
  const remove = async (): Promise<void> => {
    await (await loadOpenMatch()).deleteMatch(summary);
    announce("The match is deleted.");
    // The button that has the focus is about to go.
    takeFocus(document.querySelector("h1"));
    onDeleted();
  };
  return (
    <li data-game={summary.game}>
      <div id={`match-${id}`}>
        <p>
          <strong>{game}</strong>{" "}
          {(outcome || practice || isSpare || online) && <span className="result">{result}</span>}
        </p>
        <p className="soft">
          {players} · {variant} · {WHEN.format(updatedAt)}
        </p>
      </div>
      <div className="row">
        <Actions of={savedActions(device, summary, remove)} describedBy={`match-${id}`} />
      </div>
    </li>
  );
}

export function MatchList({
  matches,
  onDeleted,
}: {
  readonly matches: readonly HistoryRow[];
  onDeleted(): void;
}): ReactNode {
  return (
    <ul className="card matches">
      {matches.map((summary) => (
        <Entry key={summary.id} summary={summary} onDeleted={onDeleted} />
      ))}
    </ul>
  );
}
