/** Asking for a place in a tournament, and storing the tokens of its players and its organiser. */
import type { Result } from "../../core/result.ts";
import { foldName } from "../../core/text.ts";
import { type Address, formatTournamentLink } from "../../protocol/link.ts";
import type { Device } from "../device.ts";
import { type PlaceRequest, requestPlace, storeToken } from "../online/tokens.ts";
import { readStored } from "../stored.ts";
import { tournamentPath } from "./requests.ts";

type Player = Pick<PlaceRequest, "name" | "bot">;

/** Whose token it is. `"person"` is whichever person last entered on this device. */
type TokenOwner = "organiser" | "person" | Player;

/** Each token is stored separately, because a class's bots may enter from one folder at the same moment. */
function keyOf({ server, id }: Address, owner: TokenOwner): string {
  const who = typeof owner === "string" ? owner : `${owner.bot ? "bot" : "person"} ${foldName(owner.name)}`;
  return `${who}:${formatTournamentLink({ server, id })}`;
}

export function readToken(device: Device, address: Address, owner: TokenOwner): Promise<string | undefined> {
  return readStored(device, keyOf(address, owner));
}

export function writeToken(
  device: Device,
  address: Address,
  owner: TokenOwner,
  token: string,
): Promise<void> {
  return storeToken(device, keyOf(address, owner), token);
}

/** Stores a token that the server has confirmed is this player's. */
export async function keepPlayer(
  device: Device,
  address: Address,
  player: Player,
  token: string,
): Promise<void> {
  await writeToken(device, address, player, token);
  if (!player.bot) await writeToken(device, address, "person", token);
}

/** Stores the token under the player's name, so that the same name always asks with the same token. Then it asks. */
export async function requestEntry(
  device: Device,
  address: Address,
  request: PlaceRequest,
): Promise<Result<unknown>> {
  if (!(await readToken(device, address, request))) await writeToken(device, address, request, request.token);
  const tournament = {
    link: formatTournamentLink(address),
    server: address.server,
    path: `${tournamentPath(address)}/players`,
    keep: () => keepPlayer(device, address, request, request.token),
  };
  return requestPlace(device, tournament, request);
}
