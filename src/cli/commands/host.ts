import type { Game, Games } from "../../core/game.ts";
import type { RawSettings } from "../../core/settings.ts";
import { type HostOptions, hostSession } from "../../hosting/session.ts";
import { parseServer } from "../../protocol/link.ts";
import { termsOf } from "../../protocol/terms.ts";
import { openDevice } from "../device.ts";
import type { SessionFlags } from "../session-flags.ts";
import { accepted } from "../usage.ts";
import { playSession } from "./join.ts";

interface HostFlags extends SessionFlags, Omit<HostOptions, "isNew"> {
  readonly players?: number;
  /** In milliseconds. */
  readonly clock?: number;
  readonly new?: boolean;
}

export async function host(games: Games, game: Game, flags: HostFlags, settings: RawSettings): Promise<void> {
  const proposal = { game, settings, seats: flags.players, clockMs: flags.clock };
  accepted(termsOf(proposal));
  const server = flags.server === undefined ? undefined : accepted(parseServer(flags.server));
  const device = openDevice(games, flags);
  await playSession(
    device,
    await hostSession(device, proposal, { ...flags, server, isNew: flags.new }),
    flags,
    true,
  );
}
