import { type ReactNode, useState } from "react";
import { listHistory, listUnfinished } from "../../client/history/listing.ts";
import { useSeatChanges } from "../../client/hooks/use-seats.ts";
import { isMyTurnAt, keptSeats } from "../../client/online/kept-seats.ts";
import { lastChoices } from "../../client/setup/remembered-choices.ts";
import { makeSetup } from "../../client/setup/setup.ts";
import { keptTournaments } from "../../client/tournament/kept-tournaments.ts";
import { describeMatch } from "../../client/wording/match.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { GameBox } from "../games/game-box.tsx";
import { SyncProblem } from "../link/sync-problem.tsx";
import { useStored } from "../link/use-stored.ts";
import { loadOpenMatch } from "../match/load-open-match.ts";
import { SeatList } from "../online/seat-list.tsx";
import { awaitServer, isServerAvailable } from "../online/server.ts";
import { href } from "../routes.ts";
import { CodeForm } from "../tournament/code-form.tsx";
import { CurrentTournaments, KeptTournaments } from "../tournament/kept-tournaments.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { useSignal } from "../ui/signal.ts";
import { useLoad } from "../ui/use-load.ts";
import { MatchList } from "./match-list.tsx";

const MATCHES_LISTED = 3;

/** Describes the match that Play would start, which has the players and rules of the last one. */
async function describeNext(game: Game): Promise<string> {
  return describeMatch(game, unwrap(makeSetup(game, await lastChoices(device, game))).header);
}

function GameCard({ game }: { readonly game: Game }): ReactNode {
  const next = useStored(() => describeNext(game));
  const play = async (): Promise<void> =>
    (await loadOpenMatch()).startMatch(game, await lastChoices(device, game));
  return (
    <GameBox game={game}>
      <p className="tagline">{game.tagline}</p>
      <div className="row">
        <Button className="primary" icon="play" aria-label={`Play ${game.title}`} onPress={play}>
          Play
        </Button>
        <LinkButton icon="sliders" href={href("new", game.id)} aria-label={`Set up ${game.title}`}>
          Set up
        </LinkButton>
      </div>
      <p className="soft small">{next?.ok ? next.value : "\u00a0"}</p>
      <div className="row extras">
        {useSignal(isServerAvailable) && (
          <LinkButton
            className="quiet"
            icon="link"
            href={href("friend", game.id)}
            aria-label={`Play a friend at ${game.title}`}
          >
            Play a friend
          </LinkButton>
        )}
        <LinkButton
          className="quiet"
          icon="rules"
          href={href("rules", game.id)}
          aria-label={`Rules of ${game.title}`}
        >
          Rules
        </LinkButton>
      </div>
    </GameBox>
  );
}

export function Home(): ReactNode {
  const changes = useSeatChanges(device);
  const [removals, setRemovals] = useState(0);
  const reload = (): void => setRemovals(removals + 1);
  const loaded = useStored(() => listHistory(device.store), `${changes} ${removals}`);
  const unfinished = useStored(() => listUnfinished(device.store), removals);
  const online = useLoad(() => keptSeats(device), changes);
  const kept = useLoad(() => keptTournaments(device));
  useLoad(awaitServer);
  const seats = online?.ok ? online.value : [];
  const tournaments = kept?.ok ? kept.value : [];
  const matches = loaded?.ok ? loaded.value : [];
  const sections = {
    "Matches to continue": unfinished?.ok ? unfinished.value : [],
    "Recent matches": matches.filter(({ outcome }) => outcome),
  };
  return (
    <Page title="Pick a game" subtitle="Four levels of opponent, and no account." className="home">
      <SeatList heading="Your turn" seats={seats.filter(isMyTurnAt)} />
      <SyncProblem />
      <CurrentTournaments kept={tournaments} />
      <CodeForm />
      <ul className="boxes">
        {device.games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <LinkButton className="to-workshop" icon="code" href={href("workshop")}>
        Write a bot in the workshop
      </LinkButton>
      <KeptTournaments kept={tournaments} />
      <SeatList heading="Online matches to continue" seats={seats.filter((seat) => !isMyTurnAt(seat))} />
      {Object.entries(sections).map(
        ([title, listed]) =>
          listed.length > 0 && (
            <section key={title} className="stack">
              <h2>{title}</h2>
              <MatchList matches={listed.slice(0, MATCHES_LISTED)} onDeleted={reload} />
            </section>
          ),
      )}
    </Page>
  );
}
