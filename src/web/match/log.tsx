import type { ReactNode } from "react";
import { describeEvents, paragraphOf } from "../../client/narration.ts";
import type { Frame } from "../../client/table.ts";
import type { Game } from "../../core/game.ts";

const EVENTS_LOGGED = 6;

/** Some events as one paragraph; by default, enough for the latest move of each player. */
export function latestNews(
  game: Game,
  frame: Frame,
  events: Frame["events"] = frame.history.slice(-frame.players.length),
): string {
  return paragraphOf(describeEvents(game, frame, events));
}

export function Log({ game, frame }: { readonly game: Game; readonly frame: Frame }): ReactNode {
  const { history } = frame;
  const latest = history.slice(-EVENTS_LOGGED).reverse();
  return (
    <section className="card log">
      <h2>Latest first</h2>
      {latest.length === 0 && <p className="soft">Nothing has happened yet.</p>}
      <ol reversed start={history.length}>
        {latest
          .map((event, age) => ({ number: history.length - age, text: latestNews(game, frame, [event]) }))
          .map(({ number, text }) => (
            <li key={number}>{text}</li>
          ))}
      </ol>
    </section>
  );
}
