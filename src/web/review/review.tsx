import { proxy } from "comlink";
import { type ReactNode, useState } from "react";
import { recordActions } from "../../client/actions/record.ts";
import { describeMatch } from "../../client/wording/match.ts";
import { findGame } from "../../core/find-game.ts";
import { at } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { Actions } from "../actions/actions.tsx";
import { device } from "../device/device.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { gameScreenOf } from "../games/index.ts";
import { loadRecord, recordAt } from "../match/open-match.ts";
import { keyed } from "../ui/keyed.ts";
import { Lines } from "../ui/lines.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Figures } from "./figures.tsx";
import { Mistakes } from "./mistakes.tsx";

function ProgressBar({ share }: { readonly share: number }): ReactNode {
  return (
    <label className="card stack">
      Going over the match…
      <progress value={share} />
    </label>
  );
}

export function ReviewScreen({ id }: { readonly id: string }): ReactNode {
  const [wanted, setWanted] = useState<Seat>();
  const [share, onProgress] = useState(0);
  const loaded = useLoad(async (signal) => {
    onProgress(0);
    const { record, ownSeat } = await loadRecord(id);
    return runInNewWorker((jobs) => jobs.review(record, wanted ?? ownSeat, proxy(onProgress)), signal);
  }, wanted);
  if (!loaded) {
    return (
      <Page title="Review">
        <ProgressBar share={share} />
      </Page>
    );
  }

  return whenReady(loaded, ({ header, seat, review, isFinished, canRetry }) => {
    const { players, config } = header;
    const game = unwrap(findGame(device.games, header.game));
    const tools = (
      <>
        <select
          aria-label="Whose play"
          value={wanted ?? seat}
          onChange={({ target }) => setWanted(Number(target.value))}
        >
          {keyed(players).map(([each, { name }]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
        <Actions of={recordActions(recordAt(id), isFinished, ["review"])} />
      </>
    );
    const about = describeMatch(game, { players, config });
    return (
      <Page title={`Review of ${game.title}`} subtitle={about} game={game.id} tools={tools}>
        {seat !== (wanted ?? seat) && <ProgressBar share={share} />}
        <section className="card summary">
          <h2>How {at(players, seat).name} played</h2>
          <Lines lines={review.summary} />
        </section>
        {canRetry && review.mistakes && <Mistakes id={id} seat={seat} mistakes={review.mistakes} />}
        <Figures
          key={seat}
          figures={review.figures}
          draw={(label) => gameScreenOf(game).drawMark?.(label, seat)}
        />
      </Page>
    );
  });
}
