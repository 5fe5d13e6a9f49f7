import type { ReactNode } from "react";
import { pacingActions } from "../../client/actions/running.ts";
import { type AtTournament, commonActions, organiserActions } from "../../client/actions/tournament.ts";
import { useLobby } from "../../client/hooks/use-lobby.ts";
import { useNow } from "../../client/hooks/use-now.ts";
import { bracketRounds, thirdPlaceRounds } from "../../client/tournament/bracket.ts";
import {
  describeCode,
  describeCorrections,
  describeProgress,
  describeTournament,
  describeWatching,
} from "../../client/tournament/wording.ts";
import { describeConnection } from "../../client/wording/online.ts";
import { Actions } from "../actions/actions.tsx";
import { InviteLink } from "../online/invite-link.tsx";
import { href } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { useFitting } from "../ui/use-fitting.ts";
import { Bracket } from "./bracket.tsx";
import { MatchesInPlay } from "./matches-in-play.tsx";
import { NAMES } from "./names.ts";
import { Countdown, NextPairs } from "./news.tsx";
import { EntryForm, PlayerPanel } from "./player-panel.tsx";
import { Podium } from "./podium.tsx";
import { Standings } from "./standings.tsx";

const TICK_MS = 5_000;

/** A tournament between matches. */
export function LobbyPage({
  here,
  maySleep,
  onNewPlayer,
}: {
  readonly here: AtTournament;
  readonly maySleep: boolean;
  onNewPlayer(): void;
}): ReactNode {
  const { lobby } = here;
  const state = useLobby(lobby);
  useNow(TICK_MS);
  useFitting(NAMES);
  const { game, organiser } = lobby;
  const { info, entrant } = state;
  const rounds = bracketRounds(info);
  const entry = lobby.canEnter && <EntryForm lobby={lobby} />;
  const invitation = organiser && <InviteLink link={info.url}>{describeCode(info)}</InviteLink>;
  return (
    <Page
      title={info.title}
      subtitle={describeTournament(game, info)}
      game={game.id}
      className="tournament"
      tools={
        <>
          <strong className="progress">{describeProgress(state, Date.now())}</strong>
          <Actions of={commonActions(here)} />
          <LinkButton className="quiet" icon="screen" href={`${href("t", info.id)}/screen`} target="_blank">
            Projector page
          </LinkButton>
        </>
      }
    >
      <div role="status" className="reports">
        {describeConnection(state) && <p>{describeConnection(state)}</p>}
      </div>
      <div className="row pacing">
        <Countdown state={state} />
        <Actions of={pacingActions(lobby)} />
      </div>
      <div className="tournament-columns">
        <div className="stack">
          {entrant && (
            <PlayerPanel here={here} name={entrant.name} maySleep={maySleep} onNewPlayer={onNewPlayer} />
          )}
          {!organiser && entry}
          {organiser && (
            <section className="card stack">
              <h2>Organiser</h2>
              <div className="row actions">
                <Actions of={organiserActions(here)} />
              </div>
            </section>
          )}
          {organiser && entry}
          {lobby.isLate && <p className="card">{describeWatching(lobby)}</p>}
        </div>
        <div className="stack">
          {info.status === "waiting" && invitation}
          <Podium info={info} />
          <div role="status" className="corrections">
            {describeCorrections(info).map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          <MatchesInPlay here={here} />
          {rounds.length > 0 && (
            <section className="card stack">
              <h2>Bracket</h2>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus */}
              <section className="bracket-window" aria-label="Bracket" tabIndex={0}>
                <Bracket rounds={rounds} own={entrant?.name} />
              </section>
              {info.thirdPlace && <Bracket rounds={thirdPlaceRounds(info)} own={entrant?.name} />}
            </section>
          )}
          <Standings here={here} />
          <NextPairs info={info} />
          {info.status === "playing" && invitation}
        </div>
      </div>
    </Page>
  );
}
