import { type ReactNode, useEffect, useEffectEvent } from "react";
import { faultsOf } from "../../../arena/results.ts";
import { describeStep } from "../../../client/history/replay.ts";
import { useReplay } from "../../../client/hooks/use-replay.ts";
import { at } from "../../../core/lists.ts";
import { winnerOf } from "../../../core/protocol.ts";
import { quote } from "../../../core/text.ts";
import { gameScreenOf } from "../../games/index.ts";
import { describeLatest } from "../../match/log.tsx";
import { ReplayStepper } from "../../match/replay-player.tsx";
import type { Played } from "../matches.ts";

/** A function that returns nothing is a beginner's commonest illegal move. */
function explain(detail = ""): string {
  return /^It played "(None|undefined)"/.test(detail)
    ? `${detail} Does choose always return a move?`
    : detail;
}

/** A headline and its reason. */
export function describePlayed({ match, seat, line }: Played): [string, string] {
  const { game, header, outcome } = match;
  const [own, rival] = [seat, 1 - seat].map((each) => at(header.players, each).name);
  if (outcome?.error) return ["The game itself failed.", outcome.error];
  const faults = faultsOf(match);
  const fault = faults.find((each) => each.seat === seat);
  if (fault)
    return [`${own} forfeits.`, `${line === undefined ? "" : `Line ${line}: `}${explain(fault.detail)}`];
  if (faults[0]) return [`${own} wins, as ${rival} forfeits.`, faults[0].detail ?? ""];
  const winner = outcome && winnerOf(outcome);
  const verb = winner === undefined ? "draws with" : winner === seat ? "wins against" : "loses to";
  const ending = outcome ? game.wording.outcome(outcome, match.view(null), { ...header, seat: null }) : [];
  return [`${own} ${verb} ${rival}.`, ending.join(" ")];
}

/** A match on the game's own board, with what the bot printed at each move. A forfeit opens at its end. */
export function MatchPanel({ played }: { readonly played: Played }): ReactNode {
  const { match, seat } = played;
  const { game } = match;
  const { MatchView } = gameScreenOf(game);
  const hasFault = faultsOf(match).length > 0;
  const replay = useReplay(match, hasFault ? Infinity : 0);
  const { frame } = replay;
  const begin = useEffectEvent(() => hasFault || replay.toggle());
  useEffect(() => void begin(), []);
  const [headline, reason] = describePlayed(played);
  const own = match.entries.find(
    (entry) => !entry.type && entry.seat === seat && entry.step === frame.step - 1,
  );
  const printed = (frame.botNotes ?? []).flatMap((note) =>
    note.type === "stderr" && note.seat === seat ? note.lines : [],
  );
  return (
    <>
      <p className={hasFault ? "verdict failed" : "verdict"}>
        <strong>{headline}</strong> {reason}
      </p>
      <div className="watched-stage" data-game={game.id}>
        <MatchView frame={frame} />
      </div>
      <ReplayStepper replay={replay} match={match} />
      <div className="at-move">
        <p>
          <strong>{describeStep(frame, match)}.</strong>{" "}
          {own && !own.type && `Your bot played ${quote(own.move)}. `}
          {describeLatest(game, frame, frame.events).reverse().join(" ")}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus */}
        <section aria-label="What your bot printed" tabIndex={0}>
          <pre className={printed.length > 0 ? undefined : "soft"}>
            {printed.join("\n") || "Your bot printed nothing at this move."}
          </pre>
        </section>
      </div>
    </>
  );
}
