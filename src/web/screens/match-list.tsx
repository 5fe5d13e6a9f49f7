import type { ReactNode } from "react";
import { describeSummary } from "../../client/wording/match.ts";
import type { MatchSummary } from "../../store/types.ts";
import { loadOpenMatch } from "../match/load-open-match.ts";
import { href } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** All but the endless matches that were left before their first move. */
export function worthListing(matches: readonly MatchSummary[]): MatchSummary[] {
  return matches.filter(({ outcome, steps }) => steps > 0 || outcome?.reason !== "left");
}

function Entry({ summary }: { readonly summary: MatchSummary }): ReactNode {
  const { id, outcome, updatedAt } = summary;
  const { game, variant, players, result } = describeSummary(summary);
  const about = { "aria-describedby": `match-${id}` };
  return (
    <li data-game={summary.game}>
      <div id={`match-${id}`}>
        <p>
          <strong>{game}</strong> {outcome && <span className="result">{result}</span>}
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
      </div>
    </li>
  );
}

export function MatchList({ matches }: { readonly matches: readonly MatchSummary[] }): ReactNode {
  return (
    <ul className="card matches">
      {matches.map((summary) => (
        <Entry key={summary.id} summary={summary} />
      ))}
    </ul>
  );
}
