import type { ReactNode } from "react";
import { keptTournaments } from "../../client/tournament/keys.ts";
import { device } from "../device/device.ts";
import { isServerAvailable } from "../online/server.ts";
import { href } from "../routes.ts";
import { WHEN } from "../screens/match-list.tsx";
import { LinkButton } from "../ui/button.tsx";
import { useSignal } from "../ui/signal.ts";
import { useLoad } from "../ui/use-load.ts";

const ENDED_LISTED = 3;

/** For Home: the way to a new tournament, and to those that this browser is in. */
export function KeptTournaments(): ReactNode {
  const loaded = useLoad(() => keptTournaments(device));
  const kept = loaded?.ok ? loaded.value : [];
  const listed = [
    ...kept.filter(({ hasEnded }) => !hasEnded),
    ...kept.filter(({ hasEnded }) => hasEnded).slice(0, ENDED_LISTED),
  ];
  return (
    <>
      {useSignal(isServerAvailable) && (
        <LinkButton className="quiet" icon="cup" href={href("tournament")}>
          Run a tournament
        </LinkButton>
      )}
      {listed.length > 0 && (
        <section className="stack">
          <h2>Your tournaments</h2>
          <ul className="card matches">
            {listed.map(({ id, game, title, keptAt, hasEnded }) => (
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
      )}
    </>
  );
}
