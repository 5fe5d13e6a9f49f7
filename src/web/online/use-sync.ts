import { syncOnlineMatches } from "../../client/online/sync.ts";
import { device } from "../device/device.ts";
import { useLoad } from "../ui/use-load.ts";

/** Catches up with the server. It turns true once the stored lists may have changed, and so serves as a key to reload them. */
export function useSync(): boolean {
  const synced = useLoad(() => syncOnlineMatches(device));
  return synced?.ok === true && synced.value;
}
