import { type ReactNode, useState } from "react";
import { useNow } from "../../client/hooks/use-now.ts";
import type { Lobby } from "../../client/tournament/lobby.ts";
import { fetchStandings } from "../../client/tournament/requests.ts";
import type { LobbyState } from "../../client/tournament/state.ts";
import { describeNotes, describeOrder } from "../../client/tournament/wording.ts";
import { unwrap } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";
import type { Standing } from "../../protocol/tournaments.ts";
import { Button } from "../ui/button.tsx";
import { useLoad } from "../ui/use-load.ts";
import { ConfirmedButton } from "./confirmed-button.tsx";
import { StandingsTable } from "./standings-table.tsx";

/** The socket brings only the top, so the whole list is fetched again this often while it is shown. */
const REFRESH_MS = 10_000;

/** The standings or, before the start, who has entered. */
export function Standings({
  lobby,
  state: { info, entrant },
}: {
  readonly lobby: Lobby;
  readonly state: LobbyState;
}): ReactNode {
  const { organiser } = lobby;
  const [showsAll, setShowsAll] = useState(false);
  const [removals, setRemovals] = useState(0);
  const now = useNow(REFRESH_MS);
  const whole = useLoad(
    async () => (showsAll ? unwrap(await fetchStandings(lobby.address)) : undefined),
    showsAll && `${info.status === "ended" || now} ${removals}`,
  );
  const listed: readonly Standing[] = (whole?.ok && whole.value) || info.standings;
  const own = entrant?.standing;
  const standings = own && !listed.some(({ player }) => player === own.player) ? [...listed, own] : listed;

  const remove = ({ player, name, status }: Standing): ReactNode =>
    organiser &&
    status !== "removed" && (
      <ConfirmedButton
        className="quiet"
        icon="bin"
        aria-label={`Remove ${name}`}
        title="Remove"
        question="Remove this player?"
        warning={`${name} gets no more matches, and loses any that is in play. This cannot be undone.`}
        yes="Yes, remove"
        act={() => organiser.remove(player).finally(() => setRemovals(removals + 1))}
      />
    );

  const isWaiting = info.status === "waiting";
  return (
    <section className="card stack">
      <h2>{isWaiting ? "Players" : "Standings"}</h2>
      {standings.length === 0 ? (
        <p className="empty">{info.status === "ended" ? "Nobody entered." : "Nobody has entered yet."}</p>
      ) : isWaiting ? (
        <ul className="entrants">
          {standings.map((standing) => (
            <li key={standing.player} aria-current={standing.player === own?.player || undefined}>
              <bdi title={standing.name}>{standing.name}</bdi> <small>{describeNotes(standing)}</small>
              {remove(standing)}
            </li>
          ))}
        </ul>
      ) : (
        <StandingsTable
          info={info}
          standings={standings}
          own={own?.player}
          action={organiser && info.status !== "ended" ? remove : undefined}
        />
      )}
      {info.next !== null && !showsAll && (
        <Button onPress={() => setShowsAll(true)}>Show all {grouped(info.playerCount)} players</Button>
      )}
      {whole?.ok === false && <p className="refusal">{whole.message}</p>}
      <p className="help">{describeOrder(info)}</p>
    </section>
  );
}
