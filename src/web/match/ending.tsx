import { type ReactNode, useLayoutEffect, useRef } from "react";
import { listMatches } from "../../client/players/matches.ts";
import { audienceOf, type Frame, type Table } from "../../client/table.ts";
import { describeOutcome, describeResult, describeSeries } from "../../client/wording/match.ts";
import { withShortNames } from "../../client/wording/short-names.ts";
import { sum } from "../../core/lists.ts";
import { type Outcome, winnerOf } from "../../core/protocol.ts";
import { device } from "../device/device.ts";
import { focusIfLost, takeFocus } from "../ui/focus.ts";
import { Lines } from "../ui/lines.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Leaderboard } from "./leaderboard.tsx";

interface EndingProps {
  readonly table: Table;
  readonly frame: Frame;
  /** The buttons. */
  readonly children: ReactNode;
}

/** The result, and what to do next. The focus goes to its heading, where a stray Enter starts nothing. */
export function Ending({ table, frame, children }: EndingProps): ReactNode {
  const { game } = table;
  const outcome = frame.outcome as Outcome;
  const { kind, remark = [] } = frame.exercise ?? {};
  const isDaily = kind === "daily";
  const { seat } = audienceOf(frame);
  const hasWon = !isDaily && winnerOf(outcome) === seat;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => takeFocus(heading.current), []);
  // Withdraw disappears once it is pressed.
  const hasWithdrawn = !frame.online?.wantsRematch;
  useLayoutEffect(() => void (hasWithdrawn && focusIfLost(heading.current)), [hasWithdrawn]);
  return (
    <section className="ending" aria-label="Result">
      <div className={hasWon ? "card won" : "card"}>
        <h2 tabIndex={-1} ref={heading}>
          {isDaily
            ? "Challenge over"
            : hasWon
              ? "You won"
              : describeResult(withShortNames(frame.players), outcome, seat)}
        </h2>
        <Lines lines={[...(isDaily ? [] : describeOutcome(game, frame)), ...remark]} />
        {sum(frame.series ?? []) > 0 && !frame.online?.tournament && (
          <p className="soft">Matches won: {describeSeries(frame)}</p>
        )}
      </div>
      <div className="row">{children}</div>
    </section>
  );
}

/** The leaderboard of a match that has just ended, with that match in it. */
export function MatchLeaderboard({ table, frame }: Pick<EndingProps, "table" | "frame">): ReactNode {
  const { game } = table;
  const history = useLoad(async () => game.leaderboard && table.save().then(() => listMatches(device)));
  if (!history?.ok || !history.value || frame.people.length === 0) return null;
  return (
    <div className="card">
      <Leaderboard game={game} matches={history.value} size={game.leaderboard?.size(frame.config)} />
    </div>
  );
}
