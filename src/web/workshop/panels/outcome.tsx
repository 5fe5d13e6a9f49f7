/** How a test went, in the arena's words. */
import type { ReactNode } from "react";
import type { Report } from "../../../arena/report/report.ts";
import {
  describeForfeits,
  describeLeaning,
  describeResults,
  describeVerdict,
} from "../../../arena/report/words.ts";
import { counted } from "../../../core/text.ts";
import { Button } from "../../ui/button.tsx";
import { type Outcome, OWN_NAME, type Played } from "../matches.ts";

interface OutcomeProps {
  readonly outcome: Outcome;
  onWatch(played: Played): void;
}

export function ownRows<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  return rows.filter(({ name }) => name === OWN_NAME);
}

function describeComparison(report: Report): string {
  const unsure = report.finished
    ? `No clear difference in ${counted(report.played, "match", "matches")}.`
    : "";
  return describeVerdict(report) ?? `${unsure}${describeLeaning(report)}`;
}

/** The worst loss and the commonest fault. */
export function Examples({ outcome: { report, examples, isBroken }, onWatch }: OutcomeProps): ReactNode {
  const [forfeits] = ownRows(report.forfeits).sort((a, b) => b.count - a.count);
  const [loss, fault] = [ownRows(report.worstLosses)[0], forfeits].map(
    (row) => row && examples.get(row.match),
  );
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

export function Compared({ outcome, onWatch }: OutcomeProps): ReactNode {
  const [standing] = ownRows(outcome.report.standings);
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
