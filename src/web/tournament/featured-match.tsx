import "./featured-match.css";
import "../match/stage.css";
import { type ReactNode, useEffect, useRef } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { type LobbyTable, useLobbyTable } from "../../client/hooks/use-lobby-table.ts";
import type { Table } from "../../client/table.ts";
import { isHeldAtEnd } from "../../client/tournament/abilities.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { describeResult, describeTurn } from "../../client/wording/match.ts";
import { describeClock } from "../../client/wording/online.ts";
import { withShortNames } from "../../client/wording/short-names.ts";
import type { TournamentInfo } from "../../protocol/tournaments.ts";
import { gameScreenOf } from "../games/index.ts";
import { Clock } from "../online/presence.tsx";
import { PairingLine } from "./matches-in-play.tsx";

function PublicView({ table, info }: { readonly table: Table; readonly info: TournamentInfo }): ReactNode {
  const frame = useFrame(table);
  const { MatchView } = gameScreenOf(table.game);
  const { players, outcome } = frame;
  const names = players.map(({ name }) => name);
  const isForThird = names.every((name) => info.thirdPlace?.slots.includes(name));
  const shown = { ...frame, players: withShortNames(players) };
  return (
    <>
      <div className="featured-head">
        <h2>
          <PairingLine players={names} isForThird={isForThird} />
        </h2>
        {!outcome && describeClock(frame, 0) !== "" && <Clock frame={frame} />}
      </div>
      <div className="watched-stage" data-game={table.game.id}>
        <MatchView frame={shown} />
      </div>
      <p className={outcome ? "featured-news decided" : "featured-news"}>
        {outcome ? describeResult(players, outcome) : describeTurn(shown)}
      </p>
    </>
  );
}

/** Watches the match of the best-placed players to its end, and then the next. */
export function useFeaturedMatch(lobby: Lobby): LobbyTable {
  // Nobody is at a projector to read a refusal. Such a match is passed over, as is one that has been shown.
  const featured = useLobbyTable(lobby, () => {});
  const shown = useRef(new Set<string>());
  useEffect(() => {
    const next = lobby.state.info.playing.find(({ id }) => !shown.current.has(id));
    if (!next || featured.id !== undefined) return;
    shown.current.add(next.id);
    featured.watch(next.id);
  });
  return featured;
}

export function FeaturedMatch({
  id,
  table,
  info,
}: Pick<LobbyTable, "id" | "table"> & { readonly info: TournamentInfo }): ReactNode {
  return (
    <section className="card featured" aria-label="Featured match">
      {table ? (
        <PublicView key={id} table={table} info={info} />
      ) : (
        <p className="empty loading">
          {isHeldAtEnd(info) ? "All matches are played" : "Waiting for the next match"}
        </p>
      )}
    </section>
  );
}
