import "./projector.css";
import { type ReactNode, useState } from "react";
import { useLobby } from "../../client/hooks/use-lobby.ts";
import { useNow } from "../../client/hooks/use-now.ts";
import { takesPlayers } from "../../client/tournament/abilities.ts";
import { bracketBranches, bracketRounds, thirdPlaceRounds } from "../../client/tournament/bracket.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import {
  describeCorrections,
  describeProgress,
  describeTournament,
} from "../../client/tournament/wording.ts";
import { describeConnection } from "../../client/wording/online.ts";
import { at, range } from "../../core/lists.ts";
import { grouped } from "../../core/text.ts";
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import { QrCode } from "../online/invite-link.tsx";
import { Page } from "../ui/page.tsx";
import { useFitting } from "../ui/use-fitting.ts";
import { Bracket } from "./bracket.tsx";
import { FeaturedMatch, useFeaturedMatch } from "./featured-match.tsx";
import { NAMES } from "./names.ts";
import { Countdown, NextPairs } from "./news.tsx";
import { Podium } from "./podium.tsx";
import { StandingsTable } from "./standings-table.tsx";
import { useWakeLock } from "./use-wake-lock.ts";

/** What does not fit is shown a page at a time, for this long each. */
const PAGE_MS = 7_000;
const ROWS = 12;
/** These stay at the top of every page. */
const LEADERS = 3;
const BRACKET_ROUNDS = 3;
const MOST_NAMES = 60;
/** The most names that fit in one, two and three columns. */
const NAMES_BY_COLUMNS = [6, 20, 39];

type InfoProps = { readonly info: TournamentInfo };

function Entrants({ info: { standings, playerCount } }: InfoProps): ReactNode {
  const named = playerCount > MOST_NAMES ? standings.slice(0, MOST_NAMES - 1) : standings;
  return (
    <section className="card">
      <h2>Players</h2>
      {playerCount === 0 && <p className="empty">Scan to be the first.</p>}
      <ul
        className="entrants"
        data-columns={1 + NAMES_BY_COLUMNS.filter((most) => playerCount > most).length}
      >
        {named.map(({ player, name }) => (
          <li key={player}>
            <bdi>{name}</bdi>
          </li>
        ))}
        {named.length < playerCount && (
          <li className="soft">and {grouped(playerCount - named.length)} more</li>
        )}
      </ul>
    </section>
  );
}

function standingsPages({ standings }: TournamentInfo): TournamentInfo["standings"][] {
  const [leaders, rest, size] = [standings.slice(0, LEADERS), standings.slice(LEADERS), ROWS - LEADERS];
  return range(Math.max(1, Math.ceil(rest.length / size))).map((page) => [
    ...leaders,
    ...rest.slice(page * size, (page + 1) * size),
  ]);
}

function Results({ info }: InfoProps): ReactNode {
  const [since] = useState(Date.now);
  const turn = Math.max(0, Math.round((useNow(PAGE_MS) - since) / PAGE_MS));
  const branches = bracketBranches(bracketRounds(info), BRACKET_ROUNDS);
  const pages = standingsPages(info);
  const count = branches.length || pages.length;
  const page = turn % count;
  return (
    <section className={count > 1 ? "card paged" : "card"}>
      <h2>
        {branches.length > 0 ? "Bracket" : "Standings"}{" "}
        {count > 1 && <small>{`${page + 1} of ${count}`}</small>}
      </h2>
      {branches.length > 0 ? (
        <>
          <Bracket rounds={at(branches, page)} />
          {info.thirdPlace && <Bracket rounds={thirdPlaceRounds(info)} />}
        </>
      ) : (
        <StandingsTable info={info} standings={at(pages, page)} />
      )}
    </section>
  );
}

/** The page for a room to look at. It holds no key, and needs nobody to work it. */
export function Projector({ lobby }: { readonly lobby: Lobby }): ReactNode {
  const state = useLobby(lobby);
  useNow(PAGE_MS);
  useWakeLock(true);
  useFitting(`${NAMES}, h1, .news, .featured-news, .podium h2`);
  const { id, table } = useFeaturedMatch(lobby);
  const { info } = state;
  const { status, url, code } = info;
  const [correction] = describeCorrections(info);
  // A ladder can be started before anybody has entered.
  const isInviting = takesPlayers(info) && info.matchCount === 0;
  return (
    <Page
      title={info.title}
      game={lobby.game.id}
      className={`projector ${isInviting ? "waiting" : info.format}`}
      tools={
        <>
          <strong className="progress">{describeProgress(state, Date.now())}</strong>
          {!isInviting && (
            <>
              <strong className="code">{code}</strong>
              <QrCode text={url} />
            </>
          )}
        </>
      }
    >
      <div className="news">
        <p className={correction ? undefined : "soft"}>
          {describeConnection(state) || (correction ?? describeTournament(lobby.game, info))}
        </p>
        {!isInviting && <Countdown state={state} />}
      </div>
      {isInviting && (
        <section className="card invitation">
          <h2>Scan to play</h2>
          <QrCode text={url} />
          <p>
            or go to <b>{url.replace(/^https?:\/\/|\/t\/\w+$/g, "")}</b> and type
          </p>
          <strong className="code">{code}</strong>
        </section>
      )}
      {/* The podium waits until the room has seen how the last match ended. */}
      {info.break?.pairCount && info.playingCount === 0 && !table && !isInviting ? (
        <NextPairs info={info} />
      ) : (status === "playing" && !isInviting) || table ? (
        <FeaturedMatch id={id} table={table} info={info} />
      ) : (
        <Podium info={info} />
      )}
      {isInviting ? <Entrants info={info} /> : <Results key={status} info={info} />}
    </Page>
  );
}
