import type { ReactNode } from "react";
import { seatActions } from "../../client/actions/record.ts";
import type { KeptSeat } from "../../client/listed.ts";
import { isMyTurnAt } from "../../client/online/kept-seats.ts";
import { describeOpponents, describeSeatTime, describeSeatTurn } from "../../client/wording/seats.ts";
import { Actions } from "../actions/deferred-actions.ts";
import { device } from "../device/device.ts";
import { WHEN } from "../screens/match-list.tsx";

function Entry({ seat }: { readonly seat: KeptSeat }): ReactNode {
  const { id, game, terms, seatedAt, steppedAt = seatedAt } = seat;
  const details = [
    describeOpponents(seat),
    !isMyTurnAt(seat) && describeSeatTurn(seat),
    describeSeatTime(seat) || WHEN.format(steppedAt),
  ];
  return (
    <li data-game={game}>
      <div id={`seat-${id}`}>
        <p>
          <strong>{terms}</strong>
        </p>
        <p className="soft">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="row">
        <Actions of={seatActions(device, seat)} describedBy={`seat-${id}`} />
      </div>
    </li>
  );
}

export function SeatList({
  heading,
  seats,
}: {
  readonly heading: string;
  readonly seats: readonly KeptSeat[];
}): ReactNode {
  if (seats.length === 0) return null;
  return (
    <section className="stack">
      <h2>{heading}</h2>
      <ul className="card matches">
        {seats.map((seat) => (
          <Entry key={seat.id} seat={seat} />
        ))}
      </ul>
    </section>
  );
}
