import type { ReactNode } from "react";
import { audienceOf, type Frame } from "../../client/table.ts";
import { latestMoves } from "../../client/wording/match.ts";
import type { Game } from "../../core/game.ts";

const MOVES_LOGGED = 6;

/** A sentence for each move in `events`, or by default for each player's latest move. The last comes first. */
export function describeLatest(game: Game, frame: Frame, events?: Frame["events"]): string[] {
  const count = (events ?? frame.players).length;
  return latestMoves(game, events ?? frame.history, count, audienceOf(frame)).map(({ text }) => text);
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
