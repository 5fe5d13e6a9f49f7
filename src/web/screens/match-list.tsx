import { type ReactNode, useState } from "react";
import { deleteWarning } from "../../client/history/listing.ts";
import { describeSummary } from "../../client/wording/match.ts";
import type { MatchSummary } from "../../store/types.ts";
import { device } from "../device/device.ts";
import { loadOpenMatch } from "../match/load-open-match.ts";
import { href } from "../routes.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { takeFocus } from "../ui/focus.ts";

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Entry({ summary, onDeleted }: { readonly summary: MatchSummary; onDeleted(): void }): ReactNode {
  const { id, outcome, practice, updatedAt } = summary;
  const { game, variant, players, result } = describeSummary(device.games, summary);
  const about = { "aria-describedby": `match-${id}` };
  const [isAsking, setAsking] = useState(false);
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
          <strong>{game}</strong> {(outcome || practice) && <span className="result">{result}</span>}
        </p>
        <p className="soft">
          {players} · {variant} · {WHEN.format(updatedAt)}
        </p>
      </div>
      <div className="row">
        {outcome ? (
          <>
            <LinkButton icon="chart" href={href("review", id)} {...about}>
              Review
            </LinkButton>
            <LinkButton icon="play" href={href("replay", id)} {...about}>
              Replay
            </LinkButton>
            <Button
              icon="export"
              onPress={async () => (await loadOpenMatch()).exportMatch(id, summary.game)}
              {...about}
            >
              Export
            </Button>
          </>
        ) : (
          <LinkButton className="primary" icon="play" href={href("play", id)} {...about}>
            Continue
          </LinkButton>
        )}
        <Button
          className="quiet delete"
          icon="bin"
          aria-label="Delete"
          title="Delete"
          onPress={() => setAsking(true)}
          {...about}
        />
      </div>
      {isAsking && (
        <Confirm
          title="Delete this match?"
          yes="Yes, delete"
          no="Keep it"
          onYes={remove}
          onClose={() => setAsking(false)}
        >
          {game}, {players}. {deleteWarning(summary)}
        </Confirm>
      )}
    </li>
  );
}

export function MatchList({
  matches,
  onDeleted,
}: {
  readonly matches: readonly MatchSummary[];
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
