import "./featured-match.css";
import "../match/stage.css";
import { type ReactNode, useEffect, useRef } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { type LobbyTable, useLobbyTable } from "../../client/hooks/use-lobby-table.ts";
import type { Table } from "../../client/table.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { describeResult, describeTurn } from "../../client/wording/match.ts";
import { describeClock } from "../../client/wording/online.ts";
import { gameScreenOf } from "../games/index.ts";
import { Clock } from "../online/presence.tsx";
import { Pairing } from "./matches-in-play.tsx";

function PublicView({ table }: { readonly table: Table }): ReactNode {
  const frame = useFrame(table);
  const { MatchView } = gameScreenOf(table.game);
  const { players, outcome } = frame;
  return (
    <>
      <div className="featured-head">
        <h2>
          <Pairing players={players.map(({ name }) => name)} />
        </h2>
        {!outcome && describeClock(frame, 0) !== "" && <Clock frame={frame} />}
      </div>
      <div className="featured-stage" data-game={table.game.id}>
        <MatchView frame={frame} />
      </div>
      <p className={outcome ? "featured-news decided" : "featured-news"}>
        {outcome ? describeResult(players, outcome) : describeTurn(frame)}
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

export function FeaturedMatch({ id, table }: Pick<LobbyTable, "id" | "table">): ReactNode {
  return (
    <section className="card featured" aria-label="Featured match">
      {table ? (
        <PublicView key={id} table={table} />
      ) : (
        <p className="empty loading">Waiting for the next match</p>
      )}
    </section>
  );
}
