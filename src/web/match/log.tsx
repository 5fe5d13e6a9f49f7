import type { ReactNode } from "react";
import { audienceOf, type Frame } from "../../client/table.ts";
import { latestMoves } from "../../client/wording/match.ts";
import type { Game } from "../../core/game.ts";

const MOVES_LOGGED = 6;

/** Describes `events` in one paragraph, or by default each player's latest move. */
export function describeLatest(game: Game, frame: Frame, events?: Frame["events"]): string {
  return latestMoves(game, events ?? frame.history, (events ?? frame.players).length, audienceOf(frame))
    .map(({ text }) => text)
    .reverse()
    .join(" ");
}

export function Log({ game, frame }: { readonly game: Game; readonly frame: Frame }): ReactNode {
  const latest = latestMoves(game, frame.history, MOVES_LOGGED, audienceOf(frame));
  return (
    <section className="card log">
      <h2>Latest first</h2>
      {latest.length === 0 && <p className="soft">Nothing has happened yet.</p>}
      <ol reversed>
        {latest.map(({ place, text }) => (
          <li key={place}>{text}</li>
        ))}
      </ol>
    </section>
  );
}
