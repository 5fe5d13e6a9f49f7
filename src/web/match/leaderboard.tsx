import type { ReactNode } from "react";
import { allTime, leaderboard, type Place } from "../../client/history/scores.ts";
import type { SeatedMatch } from "../../client/players/matches.ts";
import type { Game } from "../../core/game.ts";
import { grouped } from "../../core/text.ts";
import { DataTable } from "../ui/data-table.tsx";

interface LeaderboardProps {
  readonly game: Game;
  readonly matches: readonly SeatedMatch[];
  /** The one size to show beside the all-time places. Without it, every size is shown. */
  readonly size?: number;
}

function rowOf({ name, score, against }: Place, index: number): string[] {
  return [`${index + 1}. ${name}`, against, grouped(score)];
}

export function Leaderboard({ game, matches, size }: LeaderboardProps): ReactNode {
  const places = leaderboard(matches, game);
  const sizes = [...new Set(places.map((place) => place.size))].filter((each) => each === (size ?? each));
  if (places.length === 0)
    return <p className="soft">The leaderboard is empty. Win a match to take first place.</p>;
  return (
    <div className="tables">
      {sizes
        .sort((a, b) => a - b)
        .map((each) => (
          <DataTable
            key={each}
            caption={`Leaderboard, ${each}x${each}`}
            columns={["Winner", "Against", "Total"]}
            rows={places.filter((place) => place.size === each).map(rowOf)}
          />
        ))}
      <DataTable
        caption="Leaderboard, all time"
        columns={["Winner", "Against", "Total", "Board"]}
        rows={allTime(places).map((place, index) => [...rowOf(place, index), `${place.size}x${place.size}`])}
      />
    </div>
  );
}
