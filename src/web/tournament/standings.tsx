import { type ReactNode, useState } from "react";
import { type AtTournament, entrantActions } from "../../client/actions/tournament.ts";
import { useStandings } from "../../client/hooks/use-standings.ts";
import { describeNotes, describeOrder } from "../../client/tournament/wording.ts";
import { grouped } from "../../core/text.ts";
import type { Standing } from "../../protocol/tournaments.ts";
import { Actions } from "../actions/actions.tsx";
import { Button } from "../ui/button.tsx";
import { StandingsTable } from "./standings-table.tsx";

/** The standings or, before the start, who has entered. */
export function Standings({ here }: { readonly here: AtTournament }): ReactNode {
  const {
    organiser,
    state: { info, entrant },
  } = here.lobby;
  const [showsAll, setShowsAll] = useState(false);
  const all = useStandings(here.lobby, showsAll);
  const listed = showsAll ? all : info.standings;
  const own = entrant?.standing;
  const standings = own && !listed.some(({ player }) => player === own.player) ? [...listed, own] : listed;
  const actionsOf = (standing: Standing): ReactNode => <Actions of={entrantActions(here, standing)} />;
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
              {actionsOf(standing)}
            </li>
          ))}
        </ul>
      ) : (
        <StandingsTable
          info={info}
          standings={standings}
          own={own?.player}
          action={organiser && info.status !== "ended" ? actionsOf : undefined}
        />
      )}
      {info.next !== null && !showsAll && (
        <Button onPress={() => setShowsAll(true)}>Show all {grouped(info.playerCount)} players</Button>
      )}
      <p className="help">{describeOrder(info)}</p>
    </section>
  );
}
