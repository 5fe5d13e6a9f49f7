import "./practice.css";
import { type ReactNode, useState } from "react";
import { useProgress } from "../../client/hooks/use-progress.ts";
import type { GameProgress, Reviewer } from "../../client/practice/progress.ts";
import { reportProgress } from "../../client/practice/progress-report.ts";
import { lastChoices } from "../../client/setup/remembered-choices.ts";
import { describeStreak } from "../../client/wording/daily.ts";
import { at } from "../../core/lists.ts";
import { counted } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { startMatch } from "../match/open-match.ts";
import { Figures } from "../review/figures.tsx";
import { Button } from "../ui/button.tsx";
import { Lines } from "../ui/lines.tsx";
import { Page, Problem, whenReady } from "../ui/page.tsx";

const reviewInWorker: Reviewer = (record, seat) => runInNewWorker((jobs) => jobs.assess(record, seat));

function Report({ progress, name }: { readonly progress: GameProgress; readonly name: string }): ReactNode {
  const { game, offer } = progress;
  const { summary, figures } = reportProgress(progress);
  const moveUp = async (level: string): Promise<void> => {
    const { settings } = await lastChoices(device, game);
    await startMatch(game, { names: [name], level, settings });
  };
  return (
    <>
      <section className="card summary">
        <h2>{game.title}</h2>
        <Lines lines={summary} />
        {offer && (
          <Button className="primary" icon="up" onPress={() => moveUp(offer.level)}>
            Play {offer.level}
          </Button>
        )}
      </section>
      <Figures figures={figures} />
    </>
  );
}

export function Progress(): ReactNode {
  const [wantedName, setName] = useState<string>();
  const [wantedGame, setGame] = useState<string>();
  const { progress, failure } = useProgress(device, wantedName, reviewInWorker);
  if (failure) return <Problem message={failure} />;
  if (!progress) return whenReady(undefined, () => null);
  const { name, people, streak, games, pending, latestGame } = progress;
  const shown = games.find(({ game }) => game.id === (wantedGame ?? latestGame)) ?? at(games, 0);
  const chooser = people.length > 1 && (
    <select aria-label="Whose progress" value={name} onChange={({ target }) => setName(target.value)}>
      {people.map((person) => (
        <option key={person}>{person}</option>
      ))}
    </select>
  );
  return (
    <Page
      title="Progress"
      subtitle={`${name}. ${describeStreak(streak)}`}
      game={shown.game.id}
      tools={chooser}
    >
      <fieldset className="segments progress-games" aria-label="Game">
        {games.map(({ game }) => (
          <label key={game.id}>
            <input type="radio" name="game" checked={game === shown.game} onChange={() => setGame(game.id)} />
            {game.title}
          </label>
        ))}
      </fieldset>
      <Report progress={shown} name={name} />
      {pending > 0 && <p className="soft">Going over {counted(pending, "more match", "more matches")}…</p>}
    </Page>
  );
}
