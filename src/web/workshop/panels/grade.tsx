import type { ReactNode } from "react";
import { describeResults, describeStep } from "../../../arena/report/words.ts";
import { matchesIn } from "../../../arena/tally.ts";
import type { Game } from "../../../core/game.ts";
import { listOf, quote } from "../../../core/text.ts";
import { Button } from "../../ui/button.tsx";
import type { Assignment } from "../assignment.ts";
import { hintsBetween } from "../guides/index.ts";
import type { Outcome, Played } from "../matches.ts";
import { Examples, ownRows } from "./outcome.tsx";
import { Hint } from "./prose.tsx";

interface GradeProps {
  readonly game: Game;
  readonly assignment: Assignment;
  readonly outcome: Outcome | undefined;
  onWatch(played: Played): void;
  onLeave(): void;
}

/** An assignment's grade and steps, as items of a list. */
export function Grade({
  game,
  assignment: { steps, others },
  outcome,
  onWatch,
  onLeave,
}: GradeProps): ReactNode {
  const [standing] = outcome?.isBroken ? [] : ownRows(outcome?.report.standings ?? []);
  const played = (standing?.steps ?? []).filter((step) => matchesIn(step) > 0);
  const clear = played.filter(({ passed, close }) => passed && !close);
  const grade = standing?.grade ?? Math.max(0, ...clear.map(({ percent }) => percent));
  return (
    <>
      <li>
        <div className="step-head">
          <h2>{outcome ? `Grade so far: ${grade}%` : "Press Test for your grade"}</h2>
          <Button className="quiet" onPress={onLeave}>
            Leave the assignment
          </Button>
        </div>
        <p className="soft">You earn the highest step at which your bot is not clearly behind.</p>
        {outcome && <Examples outcome={outcome} onWatch={onWatch} />}
      </li>
      {steps.map(({ opponent: level, percent }, place) => {
        const step = played.find(({ opponent }) => opponent === level);
        return (
          <li key={level}>
            <div className="step-head">
              <h2>
                {level}: {percent}%
              </h2>
              {step && (
                <p>
                  <strong>{describeStep(step)}</strong>, with {describeResults(step)}.
                </p>
              )}
            </div>
            <Hint texts={hintsBetween(game, steps[place - 1]?.opponent, level)} isOpen={false} />
          </li>
        );
      })}
      {others.length > 0 && (
        <li className="soft">
          The grade also counts {listOf(others.map(quote))}. Only levels can be played here, and not a
          teacher's own bots.
        </li>
      )}
    </>
  );
}
