import { makeTerms } from "../../client/online/join.ts";
import { parseServer } from "../../client/online/link.ts";
import type { Game } from "../../core/game.ts";
import type { RawSettings } from "../../core/settings.ts";
import { type HostOptions, hostVisit } from "../../server/visit.ts";
import { openDevice } from "../device.ts";
import { accepted } from "../usage.ts";
import { playVisit, type VisitFlags } from "./join.ts";

interface HostFlags extends VisitFlags, Omit<HostOptions, "isNew"> {
  readonly players?: number;
  /** In seconds. */
  readonly clock?: number;
  readonly new?: boolean;
}

const SECOND_MS = 1_000;

export async function host(game: Game, flags: HostFlags, settings: RawSettings): Promise<void> {
  const proposal = { game, settings, seats: flags.players, clockMs: flags.clock && flags.clock * SECOND_MS };
  accepted(makeTerms(proposal));
  const server = flags.server === undefined ? undefined : accepted(parseServer(flags.server));
  const device = openDevice(flags);
  await playVisit(
    device,
    await hostVisit(device, proposal, { ...flags, server, isNew: flags.new }),
    flags,
    true,
  );
}
