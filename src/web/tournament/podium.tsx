import type { ReactNode } from "react";
import {
  describePoints,
  describeStrength,
  describeWinners,
  ordinal,
  podiumOf,
} from "../../client/tournament/wording.ts";
import { at } from "../../core/lists.ts";
import type { Standing, TournamentInfo } from "../../protocol/tournaments.ts";
import { Icon } from "../ui/icon.tsx";

/** The most lines above one step. */
const MOST_LINES = 4;

function describeScore({ format }: TournamentInfo, standing: Standing): string {
  if (format === "knockout") return "";
  const { points } = standing;
  return (
    describeStrength(standing) ||
    `${describePoints(points)} ${points > 0 && points <= 1 ? "point" : "points"}`
  );
}

/** The first three places, once the tournament has ended. Players who share a place share its step. */
export function Podium({ info }: { readonly info: TournamentInfo }): ReactNode {
  if (info.status !== "ended") return null;
  const placed = podiumOf(info);
  return (
    <section className="card podium" aria-label="Podium">
      <h2>{describeWinners(info)}</h2>
      <ol>
        {[...new Set(placed.map(({ rank }) => rank))].map((rank) => {
          const sharing = placed.filter((each) => each.rank === rank);
          const named = sharing.length > MOST_LINES ? sharing.slice(0, MOST_LINES - 1) : sharing;
          return (
            <li key={rank} data-rank={rank}>
              {rank === 1 && <Icon name="cup" />}
              {named.map(({ player, name }) => (
                <bdi key={player}>{name}</bdi>
              ))}
              {named.length < sharing.length && <span>and {sharing.length - named.length} more</span>}
              <p>
                <strong>{ordinal(rank)}</strong> {describeScore(info, at(sharing, 0))}
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
