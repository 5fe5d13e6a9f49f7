import { useEffect, useState } from "react";
import type { Device } from "../device.ts";
import type { Offer } from "../practice/played.ts";
import type { Table } from "../table.ts";

/** The next level, if the table's match has ended a run of wins. */
export function useOffer(device: Device, table: Table): Offer | undefined {
  const [found, setFound] = useState<{ table: Table; offer?: Offer }>();
  const hasEnded = table.frame.outcome !== undefined;
  useEffect(() => {
    if (!hasEnded) return;
    import("../practice/played.ts")
      .then(async ({ offerAt }) => setFound({ table, offer: await offerAt(device, table) }))
      // An offer is not worth an error.
      .catch(() => {});
  }, [device, table, hasEnded]);
  return found?.table === table ? found.offer : undefined;
}
