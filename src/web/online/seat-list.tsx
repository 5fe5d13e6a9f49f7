import type { ReactNode } from "react";
import { seatActions } from "../../client/actions/record.ts";
import type { KeptSeat } from "../../client/online/kept-seats.ts";
import { describeOpponents } from "../../client/wording/online.ts";
import { Actions } from "../actions/actions.tsx";
import { device } from "../device/device.ts";
import { href } from "../routes.ts";
import { WHEN } from "../screens/match-list.tsx";
import { LinkButton } from "../ui/button.tsx";
import { REJOIN } from "./server.ts";

export function SeatList({
  seats,
  onChange,
}: {
  readonly seats: readonly KeptSeat[];
  onChange(): void;
}): ReactNode {
  return (
    <section className="stack">
      <h2>Online matches to continue</h2>
      <ul className="card matches">
        {seats.map((seat) => (
          <li key={seat.id} data-game={seat.game}>
            <div id={`seat-${seat.id}`}>
              <p>
                <strong>{seat.terms}</strong>
              </p>
              <p className="soft">
                {[describeOpponents(seat), WHEN.format(seat.seatedAt)].filter(Boolean).join(" · ")}
              </p>
            </div>
            <div className="row">
              <LinkButton
                className="primary"
                icon="link"
                href={href("m", seat.id) + REJOIN}
                aria-describedby={`seat-${seat.id}`}
              >
                Rejoin
              </LinkButton>
              <Actions of={seatActions(device, seat, onChange)} describedBy={`seat-${seat.id}`} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
