import type { ReactNode } from "react";
import type { Report } from "../../../arena/report/report.ts";
import {
  describeForfeits,
  describeLeaning,
  describeResults,
  describeStep,
  describeVerdict,
} from "../../../arena/report/words.ts";
import { type Code, isSameCode } from "../../../client/workshop/versions.ts";
import { levelsOf } from "../../../core/agent.ts";
import { counted } from "../../../core/text.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Conditions } from "../assignment.ts";
import { hintFor, nextLevel } from "../guides/index.ts";
import { LANGUAGES } from "../languages.ts";
import { type Outcome, OWN_NAME, type Played } from "../matches.ts";
import { GRADE, playableSteps, type Tests } from "../use-tests.ts";
import { Prose } from "./guide.tsx";

interface LevelsProps {
  readonly conditions: Conditions;
  readonly code: Code;
  readonly tests: Tests;
  onTest(level: string): void;
  onWatch(played: Played): void;
  onLeaveAssignment(): void;
}

function own<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  return rows.filter(({ name }) => name === OWN_NAME);
}

function describeComparison(report: Report): string {
  const unsure = report.finished
    ? `No clear difference in ${counted(report.played, "match", "matches")}.`
    : "";
  return describeVerdict(report) ?? `${unsure}${describeLeaning(report)}`;
}

/** The worst loss and the commonest fault of a test. */
function Examples({
  outcome,
  onWatch,
}: { readonly outcome: Outcome } & Pick<LevelsProps, "onWatch">): ReactNode {
  const { report, examples, isBroken } = outcome;
  const [forfeits] = own(report.forfeits).sort((a, b) => b.count - a.count);
  const [loss, fault] = [own(report.worstLosses)[0], forfeits].map((row) => row && examples.get(row.match));
  return (
    <>
      {forfeits && (
        <p className="refusal">
          {describeForfeits(forfeits)} {isBroken && "Mend that first, and test again."}
        </p>
      )}
      {(loss || fault) && (
        <div className="row">
          {fault && (
            <Button icon="flag" onPress={() => onWatch(fault)}>
              Commonest fault
            </Button>
          )}
          {loss && (
            <Button icon="play" onPress={() => onWatch(loss)}>
              Worst loss
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Compared({
  outcome,
  onWatch,
}: { readonly outcome: Outcome } & Pick<LevelsProps, "onWatch">): ReactNode {
  const [standing] = own(outcome.report.standings);
  return (
    <>
      <p>
        <strong>{outcome.isBroken ? "" : describeComparison(outcome.report)}</strong>{" "}
        {standing && `${describeResults(standing)}.`}
      </p>
      <Examples outcome={outcome} onWatch={onWatch} />
    </>
  );
}

function Hint({ text, isOpen }: { readonly text: string | undefined; readonly isOpen: boolean }): ReactNode {
  return (
    text && (
      <details open={isOpen}>
        <summary>Hint</summary>
        <p>
          <Prose text={text} />
        </p>
      </details>
    )
  );
}

function Climb({
  conditions: { game },
  tests: { results, beaten },
  onTest,
  onWatch,
}: LevelsProps): ReactNode {
  const levels = levelsOf(game);
  const versions = [...(results?.outcomes ?? [])].filter(([name]) => !levels.includes(name));
  return levels
    .map((level) => {
      const outcome = results?.outcomes.get(level);
      return (
        <li key={level}>
          <div className="step-head">
            <h2>{level}</h2>
            <p className="soft">It {game.bots[level]?.style}.</p>
            {beaten.includes(level) && (
              <span className="beaten">
                <Icon name="check" /> Beaten
              </span>
            )}
            <Button
              className="quiet"
              icon="chart"
              aria-label={`Try ${level} alone`}
              title={`Try ${level} alone`}
              onPress={() => onTest(level)}
            />
          </div>
          {outcome && <Compared outcome={outcome} onWatch={onWatch} />}
          <Hint text={hintFor(game, level)} isOpen={level === nextLevel(game, beaten)} />
        </li>
      );
    })
    .toSpliced(
      0,
      0,
      ...versions.map(([name, outcome]) => (
        <li key={name}>
          <h2>Against {name}</h2>
          <Compared outcome={outcome} onWatch={onWatch} />
        </li>
      )),
    );
}

function Assignment({ conditions, tests: { results }, onWatch, onLeaveAssignment }: LevelsProps): ReactNode {
  const { game, assignment } = conditions;
  const outcome = results?.outcomes.get(GRADE);
  const [standing] = own(outcome?.report.standings ?? []);
  const playable = playableSteps(conditions);
  const played = (standing?.steps ?? []).filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  const isClear = ({ passed, close }: (typeof played)[number]): boolean =>
    passed && !close && !outcome?.isBroken;
  const grade = standing?.grade ?? Math.max(0, ...played.filter(isClear).map(({ percent }) => percent));
  const others = [...(results?.outcomes ?? [])].filter(([name]) => name !== GRADE);
  return (
    <>
      {others.map(([name, other]) => (
        <li key={name}>
          <h2>Against {name}</h2>
          <Compared outcome={other} onWatch={onWatch} />
        </li>
      ))}
      <li>
        <div className="step-head">
          <h2>{outcome ? `Grade so far: ${grade}%` : "Press Test for your grade"}</h2>
          <Button className="quiet" onPress={onLeaveAssignment}>
            Leave the assignment
          </Button>
        </div>
        <p className="soft">You earn the highest step whose opponent your bot is at least even with.</p>
        {outcome && <Examples outcome={outcome} onWatch={onWatch} />}
      </li>
      {playable.map(({ name, percent }) => {
        const step = outcome?.isBroken ? undefined : played.find(({ opponent }) => opponent === name);
        return (
          <li key={name}>
            <div className="step-head">
              <h2>
                {name}: {percent}%
              </h2>
              {step && (
                <p>
                  <strong>{describeStep(step)}</strong>, with {describeResults(step)}.
                </p>
              )}
            </div>
            <Hint text={hintFor(game, name)} isOpen={false} />
          </li>
        );
      })}
      {playable.length < (assignment?.steps.length ?? 0) && (
        <li className="soft">
          The assignment also has steps against your teacher's own bots, which are not here.
        </li>
      )}
    </>
  );
}

/** The commands with which `arena` repeats the tests, match for match. */
function commandsOf(
  { game, matches, assignment }: Conditions,
  { code, outcomes }: NonNullable<Tests["results"]>,
): string[] {
  const start = `rushambo arena ${game.id} ${LANGUAGES[code.language].argument}`;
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
  } = props;
  const commands = results ? commandsOf(conditions, results) : [];
  return (
    <div className="stack">
      {results && !isSameCode(results.code, code) && (
        <p className="hint">You have changed your bot since these results. Press Test again.</p>
      )}
      <ol className="steps">{conditions.assignment ? <Assignment {...props} /> : <Climb {...props} />}</ol>
      {commands.length > 0 && (
        <details>
          <summary>The same test in a terminal</summary>
          <pre>{commands.join("\n")}</pre>
        </details>
      )}
    </div>
  );
}
