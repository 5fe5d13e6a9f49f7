import type { ReactNode } from "react";
import { type Code, isSameCode } from "../../../client/workshop/versions.ts";
import { levelsOf } from "../../../core/agent.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Conditions } from "../assignment.ts";
import { hintsBetween, levelsToHint } from "../guides/index.ts";
import { arenaCommand } from "../languages.ts";
import { OWN_NAME, type Played } from "../matches.ts";
import { GRADE, type Tests } from "../use-tests.ts";
import { Grade } from "./grade.tsx";
import { Compared } from "./outcome.tsx";
import { Hint } from "./prose.tsx";

interface LevelsProps {
  readonly conditions: Conditions;
  readonly code: Code;
  readonly tests: Tests;
  onTest(level: string): void;
  onWatch(played: Played): void;
  onLeaveAssignment(): void;
}

function Climb({
  conditions: { game },
  tests: { results, beaten },
  onTest,
  onWatch,
}: LevelsProps): ReactNode {
  return levelsOf(game).map((level, place, levels) => {
    const outcome = results?.outcomes.get(level);
    const label = `Try ${level} alone`;
    return (
      <li key={level}>
        <div className="step-head">
          <h2>{level}</h2>
          <p className="soft">It {game.bots[level]?.style}.</p>
          {beaten.includes(level) && (
            <span className="beaten">
              <Icon name="check" />{" "}
              {outcome?.report.verdict?.better === OWN_NAME ? "Beaten" : "Beaten before"}
            </span>
          )}
          <Button
            className="quiet"
            icon="chart"
            aria-label={label}
            title={label}
            onPress={() => onTest(level)}
          />
        </div>
        {outcome && <Compared outcome={outcome} onWatch={onWatch} />}
        <Hint
          texts={hintsBetween(game, levels[place - 1], level)}
          isOpen={levelsToHint(game, beaten).includes(level)}
        />
      </li>
    );
  });
}

/** The commands with which `arena` repeats the tests, match for match. */
function commandsOf(
  { game, matches, assignment }: Conditions,
  { code, outcomes }: NonNullable<Tests["results"]>,
): string[] {
  const start = arenaCommand(game, code.language);
  return [...outcomes].flatMap(([name, { report }]) => {
    if (assignment) return name === GRADE ? `${start} --assignment FILE --seed ${report.seed}` : [];
    return name in game.bots
      ? `${start} ${name} --until-sure --matches ${matches} --seed ${report.seed}`
      : [];
  });
}

export function LevelsPanel(props: LevelsProps): ReactNode {
  const {
    conditions,
    code,
    tests: { results },
    onWatch,
    onLeaveAssignment,
  } = props;
  const { game, assignment } = conditions;
  // The arena deals for a folder by its files, and TypeScript is run as one.
  const commands = results && results.code.language !== "ts" ? commandsOf(conditions, results) : [];
  const versions = [...(results?.outcomes ?? [])].filter(([name]) => name !== GRADE && !(name in game.bots));
  return (
    <div className="stack">
      {results && !isSameCode(results.code, code) && (
        <p className="hint">You have changed your bot since these results. Press Test again.</p>
      )}
      <ol className="steps">
        {versions.map(([name, outcome]) => (
          <li key={name}>
            <h2>Against {name}</h2>
            <Compared outcome={outcome} onWatch={onWatch} />
          </li>
        ))}
        {assignment ? (
          <Grade
            {...{ game, assignment, onWatch }}
            outcome={results?.outcomes.get(GRADE)}
            onLeave={onLeaveAssignment}
          />
        ) : (
          <Climb {...props} />
        )}
      </ol>
      {commands.length > 0 && (
        <details>
          <summary>The same test in a terminal</summary>
          <pre>{commands.join("\n")}</pre>
        </details>
      )}
    </div>
  );
}
