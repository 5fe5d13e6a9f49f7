import { forget, matchesToStudy } from "../../client/local/memory.ts";
import { listMatches, playerCalled } from "../../client/players/matches.ts";
import { findPlayer, listPlayers, makeOwner, renamePlayer } from "../../client/players/players.ts";
import type { Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { counted, parseName } from "../../core/text.ts";
import { print } from "../../terminal/output.ts";
import { confirm } from "../confirm.ts";
import { openDevice } from "../device.ts";
import { accepted, WrongUsage } from "../usage.ts";

interface PlayerFlags {
  readonly rename?: string;
  readonly owner?: boolean;
  readonly ratings?: string;
}

export async function player(games: Games, typed: string | undefined, flags: PlayerFlags): Promise<void> {
  const device = openDevice(games);
  if (typed !== undefined) {
    let name = unwrap(await findPlayer(device, typed));
    if (flags.rename !== undefined)
      name = unwrap(await renamePlayer(device, device.ratings(flags.ratings), name, flags.rename, confirm));
    if (flags.owner) await makeOwner(device, name);
  } else if (flags.rename !== undefined || flags.owner)
    throw new WrongUsage("Say which player, as in: rushambo player Ann --rename Annie");
  const [owner, ...others] = await listPlayers(device);
  print([`${owner} (owner)`, ...others]);
}

export async function forgetPlayer(games: Games, typed: string): Promise<void> {
  const device = openDevice(games);
  const name = await playerCalled(device, accepted(parseName(typed)));
  const known = await matchesToStudy(device, name, await listMatches(device));
  if (known.length === 0) return print([`The expert knows nothing about ${name}.`]);
  await forget(device, name);
  print([
    `The expert has forgotten ${counted(known.length, "match", "matches")} of ${name}. History and scores are kept.`,
  ]);
}
