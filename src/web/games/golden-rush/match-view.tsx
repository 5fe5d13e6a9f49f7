import "./layout.css";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { useWalk } from "../../../client/games/use-walk.ts";
import { audienceOf, type Frame } from "../../../client/table.ts";
import { at } from "../../../core/lists.ts";
import { refuse } from "../../../core/result.ts";
import { counted, grouped } from "../../../core/text.ts";
import { DIRECTIONS, sameCell, stepFrom } from "../../../games/golden-rush/board.ts";
import type {
  Cell,
  Direction,
  GoldenRush,
  Board as Position,
  RoundEnd,
} from "../../../games/golden-rush/types.ts";
import { wording } from "../../../games/golden-rush/wording.ts";
import { Button } from "../../ui/button.tsx";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { focusIfLost, takeFocus } from "../../ui/focus.ts";
import { keyed } from "../../ui/keyed.ts";
import { Lines } from "../../ui/lines.tsx";
import { useFitting } from "../../ui/use-fitting.ts";
import { useKeys } from "../../ui/use-keys.ts";
import type { Controls, MatchViewProps } from "../game-screen.ts";
import { Adventurer, Badge } from "./art.tsx";
import { Nearby, Pad, Swipes, useSteps } from "./controls.tsx";
import { cellNumber, Mine, Trail } from "./mine.tsx";

type FrameProps = { readonly frame: Frame<GoldenRush> };

function Scoreboard({ frame, position }: FrameProps & { readonly position: Position }): ReactNode {
  const isPlayed = frame.people.length > 0 && !frame.outcome;
  useFitting(".player-score b");
  return (
    <section className="scoreboard">
      {/* The key remounts the heading each round, so that it takes the focus when "Next round" disappears. */}
      <h2 key={position.round} tabIndex={-1} ref={isPlayed && position.round > 1 ? focusIfLost : undefined}>
        Round {Math.max(1, position.round)}{" "}
        <small>{counted(position.resources.length, "resource")} left</small>
      </h2>
      {keyed(position.players).map(([seat, { points, total, rounds }]) => (
        <div
          key={seat}
          className={frame.toMove.includes(seat) ? "card player-score moving" : "card player-score"}
        >
          <Badge>
            <Adventurer seat={seat} />
          </Badge>
          <b className="ellipsis">{at(frame.players, seat).name}</b>
          <strong>
            {grouped(points)}
            <span className="visually-hidden"> points this round</span>
          </strong>
          <small className="soft ellipsis">
            Total {grouped(total)} · {counted(rounds, "round")} won
          </small>
        </div>
      ))}
    </section>
  );
}

function RoundResult({ frame, ended }: FrameProps & { readonly ended: RoundEnd }): ReactNode {
  return (
    <section className="card round-result" aria-label={`Result of round ${ended.round}`}>
      <h2>Round {ended.round} is over</h2>
      <div>
        <Lines lines={wording.event(ended, audienceOf(frame))} />
      </div>
    </section>
  );
}

function mineOf({ config, players, toMove, history, view }: Frame<GoldenRush>): ComponentProps<typeof Mine> {
  const tail = history.slice(-2);
  const latest = tail.map((event, index) => [history.length - tail.length + index, event] as const);
  const isSameRound = tail.at(-1)?.type === "move";
  return {
    size: config.size,
    position: view,
    names: players.map(({ name }) => name),
    toMove,
    latest: isSameRound ? latest : [],
  };
}

function Playing({
  frame,
  controls,
  seat,
}: FrameProps & { readonly controls: Controls<GoldenRush>; readonly seat: number }): ReactNode {
  const { config, view } = frame;
  const { size } = config;
  const me = at(view.players, seat);
  const walk = useWalk({ ...controls, frame, isCovered: isDialogOpen });
  const { pause } = controls;
  const ended = pause?.event.type === "roundEnd" ? pause.event : undefined;
  const [look, setLook] = useState<{ step: number; cell: number }>();
  const step = useSteps(frame, !ended, (direction) => {
    // A held key can repeat between the end of a round and the drawing of its result.
    if (controls.table.frame.view.round === view.round) controls.showRefusal(walk.step(direction));
  });
  const isWalking = walk.route.length > 0;
  const cursor = look?.step === frame.step ? look.cell : cellNumber(size, me);
  useKeys({ escape: () => walk.stop() });

  const lastGoal = useRef<{ seat: number; goal: Cell }>(undefined);
  const goTo = (goal: Cell): void => {
    const direction = DIRECTIONS.find((each) => sameCell(stepFrom(me, each), goal));
    if (ended) return;
    // At a shared screen, the second half of a double tap falls in the other person's turn.
    const isEcho = lastGoal.current?.seat === 1 - seat && sameCell(lastGoal.current.goal, goal);
    lastGoal.current = { seat, goal };
    if (isEcho)
      controls.showRefusal(refuse("aim", "That cell was just chosen. Choose it again to go there too."));
    else if (direction) step(direction);
    else if (sameCell(goal, me)) walk.stop();
    else controls.showRefusal(walk.walkTo(goal));
  };

  return (
    <>
      <div className="stage-main fit">
        <Swipes onStep={step}>
          <Mine
            {...mineOf(frame)}
            {...(ended && { position: ended, latest: [] })}
            cursor={cursor}
            centre={cursor}
            onCursor={(cell) => setLook({ step: frame.step, cell })}
            onPick={(cell) => goTo({ x: cell % size, y: Math.floor(cell / size) })}
          >
            {isWalking && <Trail from={me} steps={walk.route} />}
            {controls.hint && <Trail from={me} steps={[controls.hint.move as Direction]} isHint />}
          </Mine>
          {ended && <RoundResult frame={frame} ended={ended} />}
        </Swipes>
      </div>
      <div className="stage-aside stack rush">
        {/* It stands where the scores were, so that a double tap neither skips the result nor makes a move. */}
        {pause && ended && (
          <Button className="primary" icon="play" ref={takeFocus} onPress={pause.goOn}>
            Next round
          </Button>
        )}
        <Scoreboard frame={frame} position={ended ?? view} />
        <div className="walk-controls" inert={ended !== undefined}>
          {/* People who share a screen have a pad each, so that a second tap cannot move the other. */}
          {frame.people.map((person) => (
            <Pad key={person} hinted={controls.hint?.move} isWaiting={person !== seat} onStep={step}>
              {frame.people.length > 1 && (
                <Badge>
                  <Adventurer seat={person} />
                </Badge>
              )}
              <Button
                className="stop"
                icon="pause"
                aria-label="Stop walking"
                title="Stop walking"
                isDisabled={!isWalking}
                onPress={() => walk.stop()}
              />
            </Pad>
          ))}
          <Nearby from={me} resources={(ended ?? view).resources} onPick={goTo} />
        </div>
      </div>
    </>
  );
}

export function MatchView({ frame, controls }: MatchViewProps<GoldenRush>): ReactNode {
  // `frame.seat` is briefly null between two people's turns, and `Playing` must stay mounted.
  const seat = frame.seat ?? frame.people[0];
  if (controls && seat !== undefined && !frame.outcome)
    return <Playing frame={frame} controls={controls} seat={seat} />;
  return (
    <>
      <div className="stage-main fit">
        <Mine {...mineOf(frame)} />
      </div>
      <div className="stage-aside stack rush">
        <Scoreboard frame={frame} position={frame.view} />
      </div>
    </>
  );
}
