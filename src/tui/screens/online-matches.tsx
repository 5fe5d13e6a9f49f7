/** The online matches at which this device has a seat. */

import { type ReactNode, useEffect, useState } from "react";
import { type Action, actionList } from "../../client/actions/action.ts";
import { seatActions } from "../../client/actions/record.ts";
import { canCancel, type KeptSeat, keptSeats } from "../../client/online/kept-seats.ts";
import { syncOnlineMatches } from "../../client/online/sync.ts";
import { describeOpponents } from "../../client/wording/online.ts";
import { useScreen, useStored } from "../hooks.ts";
import type { Shell } from "../shell.ts";
import type { Item } from "./choice.tsx";
import { rejoin } from "./friends.tsx";
import { ListPage } from "./list-page.tsx";

function describeSeat(seat: KeptSeat): string[] {
  return [seat.terms, describeOpponents(seat)].filter(Boolean);
}

/** The stored list at once, and the list as the servers have it when they have answered. */
export function useKeptSeats(): readonly KeptSeat[] {
  const { shell, isShown } = useScreen();
  const stored = useStored(() => keptSeats(shell.device));
  const [synced, setSynced] = useState<readonly KeptSeat[]>();
  useEffect(() => {
    setSynced(undefined);
    if (isShown)
      void syncOnlineMatches(shell.device).then(async () => setSynced(await keptSeats(shell.device)));
  }, [shell, isShown]);
  return synced ?? stored ?? [];
}

function OnlineMatches(): ReactNode {
  const { shell } = useScreen();
  const [cancelled, setCancelled] = useState<readonly string[]>([]);
  const seats = useKeptSeats().filter(({ id }) => !cancelled.includes(id));
  const actionsOf = (seat: KeptSeat): Action[] =>
    actionList(
      {
        id: "rejoin",
        label: "Rejoin",
        keys: ["enter", " "],
        run: async () => shell.open(await rejoin(shell, seat)),
      },
      ...seatActions(shell.device, seat, () => setCancelled([...cancelled, seat.id])),
    );
  return (
    <ListPage
      title="Continue online"
      heading="Your seats"
      rows={seats}
      whenEmpty="There is no online match to continue."
      drawRow={(seat) => describeSeat(seat).join(" · ")}
      actionsOf={actionsOf}
    />
  );
}

/** The menu's item. A lone match that has started opens at once. */
export function continueOnline(shell: Shell, [latest, ...others]: readonly KeptSeat[]): Item[] {
  if (!latest) return [];
  const about = [...describeSeat(latest), ...(others.length > 0 ? [`and ${others.length} more`] : [])].join(
    "\n",
  );
  const hasChoice = others.length > 0 || canCancel(latest);
  return [
    {
      key: "o",
      label: "Continue online",
      about,
      open: () => (hasChoice ? <OnlineMatches /> : rejoin(shell, latest)),
    },
  ];
}
