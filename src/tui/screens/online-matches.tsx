/** The online matches at which this device has a seat. */
import { type ReactNode, useEffect, useState } from "react";
import { canCancel, type KeptSeat, keptSeats } from "../../client/online/kept-seats.ts";
import { syncOnlineMatches } from "../../client/online/sync.ts";
import { describeOpponents } from "../../client/wording/online.ts";
import { at } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { useKeys, useScreen, useStored } from "../hooks.ts";
import { Panel } from "../parts/canvas.tsx";
import { drawList, useChoice } from "../parts/list.ts";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { accent } from "../theme.ts";
import type { Item } from "./choice.tsx";
import { rejoin } from "./friends.tsx";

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
  const { place, keys } = useChoice(seats.length);
  const chosen = seats[place];
  const cancel = async (seat: KeptSeat): Promise<void> => {
    const { cancelInvitation } = await import("../../client/online/invitation.ts");
    unwrap(await cancelInvitation(shell.device, seat));
    setCancelled([...cancelled, seat.id]);
    shell.notify("The link is cancelled.", accent);
  };
  useKeys([
    ...keys,
    chosen && {
      keys: ["enter", " "],
      label: "rejoin",
      run: async () => shell.open(await rejoin(shell, chosen)),
    },
    chosen && canCancel(chosen) && { keys: ["x"], label: "cancel link", run: () => cancel(chosen) },
  ]);
  const drawItem = (index: number): string => describeSeat(at(seats, index)).join(" · ");
  return (
    <Page title="Continue online" status={seats.length === 0 ? "There is no online match to continue." : ""}>
      <Panel title="Your seats" draw={(room) => drawList(seats.length, place, room, drawItem)} />
    </Page>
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
