import "./duel.css";
import type { ReactNode } from "react";
import { audienceOf, type Frame } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import type { Seat } from "../../../core/rules.ts";
import { counted, grouped } from "../../../core/text.ts";
import { drawsIn } from "../../../games/rps/rules.ts";
import type { Rps, ThrowEvent } from "../../../games/rps/types.ts";
import { chosenThrows, explainThrow, headlineOf } from "../../../games/rps/wording.ts";
import { useFitting } from "../../ui/use-fitting.ts";
import type { MatchViewProps } from "../game-screen.ts";
import { Options } from "./options.tsx";
import { SignPicture } from "./signs.tsx";

const RECENT_THROWS = 8;
/** The length of a sleeve, which must reach the edge of the widest layout. */
const ARM = 600;

type Verdict = "win" | "loss" | "draw";

function verdictFor({ winner }: ThrowEvent, seat: Seat): Verdict {
  return winner === null ? "draw" : winner === seat ? "win" : "loss";
}

/** A spectator, or two people at one screen, see every throw that has a winner as a win. */
function toneOf(event: ThrowEvent, frame: Frame<Rps>): Verdict {
  return verdictFor(event, audienceOf(frame).seat ?? event.winner ?? 0);
}

/** A player reads "win", "loss" or "draw". Anyone else reads the winner's name. */
function labelOf(event: ThrowEvent, frame: Frame<Rps>): ReactNode {
  const { seat, players } = audienceOf(frame);
  if (seat !== null || event.winner === null) return <b>{toneOf(event, frame)}</b>;
  return <b className="winner ellipsis">{at(players, event.winner).name}</b>;
}

function Score({ frame, seat }: { readonly frame: Frame<Rps>; readonly seat: Seat }): ReactNode {
  const rating = frame.ratings?.[seat];
  return (
    <p className="score">
      <strong>{grouped(at(frame.view.wins, seat))}</strong>
      <span>
        <b className="ellipsis">{at(frame.players, seat).name}</b>
        {rating !== undefined && <small>Rating {rating.toLocaleString("en")}</small>}
      </span>
    </p>
  );
}

function Recent({ frame, near }: { readonly frame: Frame<Rps>; readonly near: Seat }): ReactNode {
  const { history } = frame;
  const recent = history.slice(-RECENT_THROWS).reverse();
  return (
    <ol className="recent" aria-label="Recent throws, latest first">
      {recent
        .map((event, age) => ({ event, number: history.length - age }))
        .map(({ event, number }) => (
          <li key={number} className={toneOf(event, frame)}>
            <SignPicture option={at(event.moves, near)} />
            {labelOf(event, frame)}
            <span className="visually-hidden">: {explainThrow(event)}</span>
            <span className="far">
              <SignPicture option={at(event.moves, 1 - near)} />
            </span>
          </li>
        ))}
    </ol>
  );
}

/** A headline and its explanation. Once the match is over, "You lose" could be mistaken for its result. */
function captionOf(frame: Frame<Rps>): [string, string] {
  const last = frame.history.at(-1);
  if (!last) return frame.outcome ? ["No play", ""] : ["Ready?", "Both choose at once"];
  return [frame.outcome ? "Last throw" : headlineOf(last, audienceOf(frame)), explainThrow(last)];
}

export function MatchView({ frame, controls }: MatchViewProps<Rps>): ReactNode {
  const { history, view, config, outcome } = frame;
  const near = audienceOf(frame).seat ?? 0;
  const last = history.at(-1);
  const most = chosenThrows(config);
  useFitting(".score b");
  const waiting = frame.online?.waitingMove;
  const [headline, explanation] = captionOf(frame);
  const side = (seat: Seat, name: string): ReactNode => (
    <div className={`arm ${name} ${last ? verdictFor(last, seat) : ""}`}>
      <SignPicture option={last?.moves[seat] ?? "rock"} arm={ARM} />
      <p>{last?.moves[seat]}</p>
    </div>
  );
  return (
    <>
      <section className="stage-main stack duel" aria-label="The duel">
        <div className="scores-row">
          <Score frame={frame} seat={near} />
          <p>
            {most === null ? counted(drawsIn(view), "draw") : `${grouped(view.throws)} of ${grouped(most)}`}
          </p>
          <Score frame={frame} seat={1 - near} />
        </div>
        {/* A new key for each throw restarts the animation. */}
        <div className="reveal" key={view.throws}>
          {side(near, "near")}
          <p className={`headline ${last ? toneOf(last, frame) : ""}`}>
            <strong>{headline}</strong>
            <span>{explanation}</span>
            {waiting !== undefined && <span>Your throw: {waiting}</span>}
          </p>
          {side(1 - near, "far")}
        </div>
        <Recent frame={frame} near={near} />
      </section>
      {controls && !outcome && frame.seat !== null && (
        <Options key={frame.seat} controls={controls} waiting={waiting} />
      )}
    </>
  );
}
