import type { ReactNode } from "react";
import type { BracketMatch, BracketRound } from "../../client/tournament/bracket.ts";
import type { BracketSlot } from "../../protocol/tournaments.ts";
import { Icon } from "../ui/icon.tsx";
import { keyed } from "../ui/keyed.ts";

function Slot({
  slot,
  winner,
  own,
}: Pick<BracketMatch, "winner"> & { readonly slot: BracketSlot; readonly own?: string }): ReactNode {
  if (!slot)
    return (
      <p className="soft">
        {slot === false ? <i>bye</i> : <span className="visually-hidden">Undecided</span>}
      </p>
    );
  return (
    <p
      className={winner === null ? undefined : winner === slot ? "through" : "soft"}
      aria-current={slot === own || undefined}
    >
      <bdi title={slot}>{slot}</bdi>
      {winner === slot && (
        <>
          <Icon name="check" />
          <span className="visually-hidden">goes through</span>
        </>
      )}
    </p>
  );
}

/** `own` is the reader's name. */
export function Bracket({
  rounds,
  own,
}: {
  readonly rounds: readonly BracketRound[];
  readonly own?: string;
}): ReactNode {
  return (
    <div className="bracket">
      {rounds.map(({ title, matches }) => (
        <div key={title}>
          <h3>{title}</h3>
          <ol>
            {keyed(matches).map(([match, { slots, winner }]) => (
              <li key={match}>
                <div>
                  {keyed(slots).map(([seat, slot]) => (
                    <Slot key={seat} {...{ slot, winner, own }} />
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
