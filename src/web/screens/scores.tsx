import { type ReactNode, useState } from "react";
import { highestFirst, winRecords } from "../../client/history/scores.ts";
import { forget, matchesToStudy } from "../../client/local/memory.ts";
import { isDefaultName } from "../../client/setup/setup.ts";
import type { Game } from "../../core/game.ts";
import { isPerson } from "../../core/protocol.ts";
import { counted, foldName } from "../../core/text.ts";
import type { MatchSummary, Rating } from "../../store/types.ts";
import { device } from "../device/device.ts";
import { GameBox } from "../games/game-box.tsx";
import { hasScreen } from "../games/index.ts";
import { Leaderboard } from "../match/leaderboard.tsx";
import { href } from "../routes.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { DataTable } from "../ui/data-table.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";

interface StoredScores {
  readonly matches: readonly MatchSummary[];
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

function Memory({ name, matches }: Pick<StoredScores, "matches"> & { readonly name: string }): ReactNode {
  const [times, setTimes] = useState(0);
  const known = useLoad(() => matchesToStudy(device.store, name, matches), times);
  if (!known?.ok) return null;
  const count = known.value.length;
  const startOver = async (): Promise<void> => {
    await forget(device.store, name);
    announce(`The expert has forgotten ${name}.`);
    setTimes(times + 1);
  };
  return (
    <li>
      <p>
        <strong>{name}</strong>: {count === 0 ? "nothing" : counted(count, "match", "matches")} remembered
      </p>
      <Button isDisabled={count === 0} aria-label={`Forget ${name}`} onPress={startOver}>
        Forget
      </Button>
    </li>
  );
}

function namedPeople(matches: readonly MatchSummary[]): string[] {
  const names = matches.flatMap(({ players }) => players.filter(isPerson).map(({ name }) => name));
  return [...new Map(names.map((name) => [foldName(name), name])).values()].filter(
    (name) => !isDefaultName(name),
  );
}

export function Scores(): ReactNode {
  const loaded = useLoad(async () => ({
    matches: await device.store.list(),
    ratings: await device.ratings().list(),
  }));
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
        {device.games.filter(hasScreen).map((game) => (
          <GameScores key={game.id} game={game} {...kept} />
        ))}
      </ul>
      <section className="stack">
        <h2>What the expert remembers</h2>
        <p className="soft">
          The expert learns the habits of anyone who plays under a name. Forgetting keeps their history and
          scores.
        </p>
        <ul className="card matches">
          {namedPeople(kept.matches).map((name) => (
            <Memory key={name} name={name} matches={kept.matches} />
          ))}
        </ul>
      </section>
    </Page>
  ));
}
