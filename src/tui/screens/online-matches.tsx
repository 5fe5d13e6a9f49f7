/** The online matches at which this device has a seat. */

import type { ReactNode } from "react";
import { seatActions } from "../../client/actions/record.ts";
import { useSeatChanges, useWatchedSeats } from "../../client/hooks/use-seats.ts";
import type { KeptSeat } from "../../client/listed.ts";
import { canCancel, isMyTurnAt, keptSeats } from "../../client/online/kept-seats.ts";
import { describeSeat, describeSeatTime, describeTurns } from "../../client/wording/seats.ts";
import { useScreen, useStored } from "../hooks.ts";
import type { Shell } from "../shell.ts";
import type { Item } from "./choice.tsx";
import { rejoin } from "./friends.tsx";
import { ListPage } from "./list-page.tsx";

/** Loads at once, and again whenever a server has news of an online match. */
export function useSynced<Value>(load: () => Promise<Value>): Value | undefined {
  const { shell, isShown } = useScreen();
  useWatchedSeats(shell.device, isShown);
  return useStored(load, `${useSeatChanges(shell.device)}`);
}

function OnlineMatches(): ReactNode {
  const { device } = useScreen().shell;
  return (
    <ListPage
      title="Continue online"
      heading="Your seats"
      rows={useSynced(() => keptSeats(device))}
      whenEmpty="There is no online match to continue."
      drawRow={(seat) => describeSeat(seat).join(" · ")}
      statusOf={describeSeatTime}
      actionsOf={(seat) => seatActions(device, seat)}
    />
  );
}

/** The menu's item. A lone match that has started opens at once. */
export function continueOnline(shell: Shell, seats: readonly KeptSeat[]): Item[] {
  const [first, ...others] = seats;
  if (!first) return [];
  const about = [...describeSeat(first), ...(others.length > 0 ? [`and ${others.length} more`] : [])].join(
    "\n",
  );
  const hasChoice = others.length > 0 || canCancel(first);
  const turns = seats.filter(isMyTurnAt).length;
  return [
    {
      key: "o",
      label: turns > 0 ? describeTurns(turns) : "Continue online",
      about,
      open: () => (hasChoice ? <OnlineMatches /> : rejoin(shell, first)),
    },
  ];
}
