import type { ReactNode } from "react";
import type { KeptTournament } from "../../client/tournament/kept-tournaments.ts";
import { isServerAvailable } from "../online/server.ts";
import { href } from "../routes.ts";
import { WHEN } from "../screens/match-list.tsx";
import { LinkButton } from "../ui/button.tsx";
import { useSignal } from "../ui/signal.ts";

const ENDED_LISTED = 3;
const RECENT_MS = 12 * 60 * 60_000;

interface KeptProps {
  readonly kept: readonly KeptTournament[];
}

function isCurrent({ hasEnded, keptAt }: KeptTournament): boolean {
  return !hasEnded && Date.now() - keptAt < RECENT_MS;
}

function TournamentList({ heading, kept }: KeptProps & { readonly heading: string }): ReactNode {
  if (kept.length === 0) return null;
  return (
    <section className="stack">
      <h2>{heading}</h2>
      <ul className="card matches">
        {kept.map(({ id, game, title, keptAt, hasEnded }) => (
          <li key={id} data-game={game}>
            <div id={`tournament-${id}`}>
              <p>
                <strong>{title}</strong> {hasEnded && <span className="result">Finished</span>}
              </p>
              <p className="soft">{WHEN.format(keptAt)}</p>
            </div>
            <LinkButton
              className={hasEnded ? "" : "primary"}
              icon="cup"
              href={href("t", id)}
              aria-describedby={`tournament-${id}`}
            >
              {hasEnded ? "Results" : "Open"}
            </LinkButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For the top of Home, since the clock of a match may be running. */
export function CurrentTournaments({ kept }: KeptProps): ReactNode {
  return <TournamentList heading="Back to your tournament" kept={kept.filter(isCurrent)} />;
}

/** For Home: the ways to a new tournament, and to the others that this browser is in. */
export function KeptTournaments({ kept }: KeptProps): ReactNode {
  const listed = [
    ...kept.filter((each) => !each.hasEnded && !isCurrent(each)),
    ...kept.filter(({ hasEnded }) => hasEnded).slice(0, ENDED_LISTED),
  ];
  return (
    <>
      {useSignal(isServerAvailable) && (
        <LinkButton className="quiet run-tournament" icon="cup" href={href("tournament")}>
          Run a tournament
        </LinkButton>
      )}
      <TournamentList heading="Your tournaments" kept={listed} />
    </>
  );
}
