import { type ReactNode, useMemo } from "react";
import {
  describeBotNotes,
  describeStep,
  describeStepAndMover,
  hasBotNotes,
} from "../../client/history/replay.ts";
import { type Replay, useReplay } from "../../client/hooks/use-replay.ts";
import { describeMatch, describeOutcome } from "../../client/wording/match.ts";
import { withShortNames } from "../../client/wording/short-names.ts";
import type { Match } from "../../core/match.ts";
import type { GameTypes } from "../../core/rules.ts";
import { gameScreenOf } from "../games/index.ts";
import { Button } from "../ui/button.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { describeLatest, Log } from "./log.tsx";
import { Stage } from "./stage.tsx";

export const REPLAY_KEYS = [
  ["← →", "Back and forth"],
  ["Home End", "The start and the end"],
  ["P", "Play or pause"],
] as const;

export function ReplayStepper({
  replay,
  match,
}: {
  readonly replay: Replay<GameTypes>;
  readonly match: Match;
}): ReactNode {
  const { frame, place, last, isPlaying, goTo, toggle } = replay;
  return (
    <Stepper noun="move" place={place} last={last} text={describeStepAndMover(frame, match)} goTo={goTo}>
      <Button
        className="primary"
        icon={isPlaying ? "pause" : "play"}
        aria-label={isPlaying ? "Pause" : "Play"}
        onPress={toggle}
      />
    </Stepper>
  );
}

interface ReplayPlayerProps {
  readonly match: Match;
  /** The step to open at. */
  readonly step?: number;
  readonly tools?: ReactNode;
  /** Shown under the log. */
  readonly children?: ReactNode;
}

/** Steps through a match, in the app and on a league's site. */
export function ReplayPlayer({ match, step, tools, children }: ReplayPlayerProps): ReactNode {
  const { game, header } = match;
  const { MatchView } = gameScreenOf(game);
  const replay = useReplay(match, step);
  const { frame, place, last, goTo, toggle } = replay;
  const moves = { arrowleft: () => goTo(place - 1), arrowright: () => goTo(place + 1) };
  useKeys({ ...moves, home: () => goTo(0), end: () => goTo(last) }, { repeats: true });
  useKeys({ p: toggle });
  const showsNotes = useMemo(() => hasBotNotes(match), [match]);
  const shown = { ...frame, players: withShortNames(frame.players) };
  return (
    <Stage
      title={`Replay of ${game.title}`}
      subtitle={describeMatch(game, header)}
      game={game.id}
      tools={tools}
      news={
        <>
          <ReplayStepper replay={replay} match={match} />
          <div className="status">
            <strong className="turn">{describeStep(frame, match)}</strong>
            <p role="status" className="news">
              {[...describeLatest(game, shown, frame.events).reverse(), ...describeOutcome(game, shown)].join(
                " ",
              )}
            </p>
          </div>
        </>
      }
      side={
        <>
          {showsNotes && (
            <section className="card">
              <h2>Standard error</h2>
              <pre>{describeBotNotes(frame).join("\n") || "Nothing at this move."}</pre>
            </section>
          )}
          <Log game={game} frame={frame} />
          {children}
        </>
      }
    >
      <MatchView frame={shown} />
    </Stage>
  );
}
