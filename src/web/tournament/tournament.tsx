import "../online/online.css";
import "./tournament.css";
import "./standings.css";
import "./bracket.css";
import "./podium.css";
import { type ReactNode, useEffect, useState } from "react";
import { useLobby } from "../../client/hooks/use-lobby.ts";
import { useLobbyTable } from "../../client/hooks/use-lobby-table.ts";
import type { Table } from "../../client/table.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { Reconnecting } from "../online/reconnecting.tsx";
import { useRoute } from "../routes.ts";
import { deferred } from "../ui/deferred.tsx";
import { notify } from "../ui/notices.tsx";
import { Problem, whenReady } from "../ui/page.tsx";
import { useSignal } from "../ui/signal.ts";
import { useLoad } from "../ui/use-load.ts";
import { connect, rememberPlayer } from "./connect.ts";
import { LobbyPage } from "./lobby-page.tsx";
import { linkedKey } from "./private-key.ts";
import { TournamentMatch } from "./tournament-match.tsx";

const Projector = deferred(async () => (await import("./projector.tsx")).Projector);

/** The standings, or the match that this tab plays or watches. */
function Attending({ lobby, onNewPlayer }: { readonly lobby: Lobby; onNewPlayer(): void }): ReactNode {
  const { entrant, nextMatch, error } = useLobby(lobby);
  const { id, table, watch, leave } = useLobbyTable(lobby, notify);
  // A player may look at the standings during their own match, which stays open meanwhile.
  const [hidden, setHidden] = useState<Table>();
  const name = entrant?.name ?? (lobby.organiser && lobby.canEnter ? null : undefined);
  useEffect(() => void (name !== undefined && rememberPlayer(name)), [name]);

  if (error) return <Problem message={error} />;
  const isOwn = id === nextMatch?.id;
  if (table && !(table === hidden && isOwn))
    return (
      <TournamentMatch
        key={id}
        table={table}
        isNextReady={nextMatch !== undefined && !isOwn}
        onLeave={() => (isOwn ? setHidden(table) : leave())}
      />
    );
  return (
    <LobbyPage
      lobby={lobby}
      onWatch={watch}
      onReturn={table && (() => setHidden(undefined))}
      onNewPlayer={onNewPlayer}
    />
  );
}

interface ArrivalProps {
  readonly id: string;
  readonly token: string | undefined;
  readonly isProjector: boolean;
  onNewPlayer(): void;
}

function Arrival({ id, token, isProjector, onNewPlayer }: ArrivalProps): ReactNode {
  const [lastError, setLastError] = useState("");
  const opened = useLoad((signal) => connect({ id, token, watch: isProjector }, signal, setLastError));
  if (!opened && lastError) return <Reconnecting reason={lastError} />;
  return whenReady(opened, (lobby) =>
    isProjector ? <Projector lobby={lobby} /> : <Attending lobby={lobby} onNewPlayer={onNewPlayer} />,
  );
}

/** Where a tournament's link leads, for its players, its organiser, onlookers and a projector. */
export function Tournament({ id }: { readonly id: string }): ReactNode {
  const isProjector = useRoute().part === "screen";
  const linked = useSignal(linkedKey);
  const token = linked?.id === id ? linked.token : undefined;
  const [visits, setVisits] = useState(0);
  const startAfresh = (): void => {
    rememberPlayer(null);
    linkedKey.set(undefined);
    setVisits(visits + 1);
  };
  return (
    <Arrival
      key={`${visits} ${isProjector} ${token}`}
      {...{ id, token, isProjector }}
      onNewPlayer={startAfresh}
    />
  );
}
