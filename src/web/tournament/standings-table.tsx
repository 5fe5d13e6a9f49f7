import type { ReactNode } from "react";
import { abbreviate, describeNotes, describePoints, tieBreaksOf } from "../../client/tournament/wording.ts";
import type { Standing, TournamentInfo } from "../../protocol/tournaments.ts";
import { keyed } from "../ui/keyed.ts";

interface StandingsTableProps {
  readonly info: TournamentInfo;
  readonly standings: readonly Standing[];
  /** The reader's own entrant. */
  readonly own?: number;
  /** What the reader can do about a player. */
  action?(standing: Standing): ReactNode;
}

export function StandingsTable({ info, standings, own, action }: StandingsTableProps): ReactNode {
  const isLadder = info.format === "ladder";
  return (
    <table className="standings">
      <caption className="visually-hidden">Standings</caption>
      <thead>
        <tr>
          <th scope="col" className="rank">
            <abbr title="Rank">#</abbr>
          </th>
          <th scope="col" className="player">
            Name
          </th>
          <th scope="col" className="record">
            <abbr title="Won, drawn, lost">W–D–L</abbr>
          </th>
          {isLadder && <th scope="col">Strength</th>}
          <th scope="col">Points</th>
          {tieBreaksOf(info, info.order).map((name) => (
            <th key={name} scope="col">
              <abbr title={name}>{abbreviate(name)}</abbr>
            </th>
          ))}
          {action && <td />}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing) => {
          const { player, rank, name, wins, draws, losses, points, order, strength, uncertainty } = standing;
          const record = `${wins}–${draws}–${losses}`;
          const notes = describeNotes(standing);
          return (
            <tr key={player} aria-current={player === own || undefined}>
              <td className="rank">{rank}</td>
              <th scope="row" className="player">
                <bdi title={name}>{name}</bdi>{" "}
                <small>
                  <span className="record">{notes ? `${record} · ` : record}</span>
                  {notes}
                </small>
              </th>
              <td className="record">{record}</td>
              {isLadder && (
                <td>
                  <b>{strength}</b> <small>± {uncertainty}</small>
                </td>
              )}
              <td>{isLadder ? describePoints(points) : <b>{describePoints(points)}</b>}</td>
              {keyed(tieBreaksOf(info, order)).map(([key, value]) => (
                <td key={key}>{value}</td>
              ))}
              {action && <td className="action">{action(standing)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
