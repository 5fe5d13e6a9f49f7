import { type ReactNode, useState } from "react";
import { highestFirst, winRecords } from "../../client/history/scores.ts";
import { listMatches, type SeatedMatch } from "../../client/players/matches.ts";
import { listPlayers } from "../../client/players/players.ts";
import type { Game } from "../../core/game.ts";
import type { Rating } from "../../store/types.ts";
import { device } from "../device/device.ts";
import { GameBox } from "../games/game-box.tsx";
import { useStored } from "../link/use-stored.ts";
import { Leaderboard } from "../match/leaderboard.tsx";
import { href } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { DataTable } from "../ui/data-table.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { Players } from "./players.tsx";

interface StoredScores {
  readonly matches: readonly SeatedMatch[];
  readonly ratings: readonly Rating[];
}

function GameScores({ game, matches, ratings }: StoredScores & { readonly game: Game }): ReactNode {
  const records = winRecords(matches, game);
  return (
    <GameBox game={game}>
      {game.ratingGain && ratings.length > 0 && (
        <DataTable
          caption="Ratings"
          columns={["Player", "Rating"]}
          rows={highestFirst(ratings).map(({ name, score }) => [name, score.toLocaleString("en")])}
        />
      )}
      {records.length === 0 && <p className="soft">No finished matches yet.</p>}
      {records.length > 0 && game.leaderboard && <Leaderboard game={game} matches={matches} />}
      {records.length > 0 && (
        <DataTable
          caption="Matches"
          columns={["Player", "Won", "Drawn", "Lost"]}
          rows={records.map(({ name, wins, draws, losses }) => [name, wins, draws, losses])}
        />
      )}
    </GameBox>
  );
}

export function Scores(): ReactNode {
  const [changes, setChanges] = useState(0);
  const loaded = useStored(
    async () => ({
      players: await listPlayers(device),
      matches: await listMatches(device),
      ratings: await device.ratings().list(),
    }),
    changes,
  );
  return whenReady(loaded, (kept) => (
    <Page
      title="Scores"
      subtitle="Practice matches and daily challenges do not count."
      className="scores"
      tools={
        <LinkButton icon="chart" href={href("progress")}>
          Progress
        </LinkButton>
      }
    >
      <ul className="boxes">
        {device.games.map((game) => (
          <GameScores key={game.id} game={game} {...kept} />
        ))}
      </ul>
      <Players names={kept.players} matches={kept.matches} onChange={() => setChanges(changes + 1)} />
    </Page>
  ));
}
