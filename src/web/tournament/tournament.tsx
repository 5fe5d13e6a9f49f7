import "../online/online.css";
import "./tournament.css";
import "./standings.css";
import "./bracket.css";
import "./podium.css";
import { type ReactNode, useEffect, useState } from "react";
import { useLobby } from "../../client/hooks/use-lobby.ts";
import { useLobbyTable } from "../../client/hooks/use-lobby-table.ts";
import { isTakingPart } from "../../client/tournament/abilities.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { Connecting } from "../online/connecting.tsx";
import { linkedKey } from "../private-key.ts";
import { useRoute } from "../routes.ts";
import { deferred } from "../ui/deferred.tsx";
import { dismissRefusal, notify } from "../ui/notices.tsx";
import { Problem } from "../ui/page.tsx";
import { useSignal } from "../ui/signal.ts";
import { connect, rememberPlayer } from "./connect.ts";
import { LobbyPage } from "./lobby-page.tsx";
import { TournamentMatch } from "./tournament-match.tsx";
import { useWakeLock } from "./use-wake-lock.ts";

const Projector = deferred(async () => (await import("./projector.tsx")).Projector);

/** The standings, or the match that this tab plays or watches. */
function LobbyOrMatch({ lobby, onNewPlayer }: { readonly lobby: Lobby; onNewPlayer(): void }): ReactNode {
  const state = useLobby(lobby);
  const { info, entrant, entering, error, connection } = state;
  const maySleep = useWakeLock(
    isTakingPart(state) || (lobby.organiser !== undefined && info.status !== "ended"),
  );
  const { table, isNextReady, leave, ...shown } = useLobbyTable(lobby, notify);
  const name = entrant?.name ?? entering?.name ?? (lobby.organiser && lobby.canEnter ? null : undefined);
  useEffect(() => void (name !== undefined && rememberPlayer(name)), [name]);
  useEffect(() => void (connection === "open" && dismissRefusal()), [connection]);

  if (error) return <Problem message={error} />;
  if (!table) return <LobbyPage here={{ lobby, ...shown }} maySleep={maySleep} onNewPlayer={onNewPlayer} />;
  return <TournamentMatch key={shown.id} id={shown.id} {...{ state, table, isNextReady }} onLeave={leave} />;
}

/** Where a tournament's link leads, for its players, its organiser, onlookers and a projector. */
export function Tournament({ id }: { readonly id: string }): ReactNode {
  const isProjector = useRoute().part === "screen";
  const linked = useSignal(linkedKey);
  const token = linked?.id === id ? linked.token : undefined;
  const [reloads, setReloads] = useState(0);
  const startAfresh = (): void => {
    rememberPlayer(null);
    linkedKey.set(undefined);
    setReloads(reloads + 1);
  };
  return (
    <Connecting
      key={`${reloads} ${isProjector} ${token}`}
      connect={(signal) => connect({ id, token, watch: isProjector }, signal)}
    >
      {(lobby) =>
        isProjector ? <Projector lobby={lobby} /> : <LobbyOrMatch lobby={lobby} onNewPlayer={startAfresh} />
      }
    </Connecting>
  );
}
