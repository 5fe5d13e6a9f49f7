/** Opening a tournament in this tab. Tabs share the browser's keys, so each notes in its history whose it is. */
import type { Lobby } from "../../client/tournament/lobby.ts";
import { openLobby } from "../../client/tournament/open-lobby.ts";
import type { Result } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { gameScreenOf } from "../games/index.ts";
import { BROWSER } from "../online/joining.ts";
import { SERVER } from "../online/server.ts";

interface Destination {
  readonly id: string;
  readonly token?: string;
  /** Uses no key. */
  readonly watch: boolean;
}

/** `null` keeps this tab from becoming the player who entered in another. */
export function rememberPlayer(name: string | null): void {
  history.replaceState({ ...history.state, player: name === null ? null : { name } }, "");
}

/** The lobby closes when the signal aborts. */
export async function connect({ watch, ...link }: Destination, signal: AbortSignal): Promise<Result<Lobby>> {
  const address = { ...link, server: SERVER };
  const opened = await openLobby(device, address, { ...BROWSER, watch }, history.state?.player);
  if (!opened.ok) return opened;
  const lobby = opened.value;
  if (signal.aborted) void lobby.close();
  signal.addEventListener("abort", () => lobby.close());
  // The server may be away at the moment when the first match needs its view.
  gameScreenOf(lobby.game)
    .MatchView.fetch()
    .catch(() => {});
  return opened;
}
