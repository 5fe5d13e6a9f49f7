/** The way in to a tournament, for every front end: open a new one, or go to one by its link. */

import { findGame } from "../../core/find-game.ts";
import type { Game } from "../../core/game.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { parseTournamentLink, type TournamentLink } from "../../protocol/link.ts";
import { parseTournamentTerms } from "../../protocol/tournament-terms.ts";
import type { TournamentInfo, TournamentTerms } from "../../protocol/tournaments.ts";
import type { Device } from "../device.ts";
import { fetchJson } from "../online/api.ts";
import type { JoinOptions } from "../online/join.ts";
import { forgetKey, type KeyHolder, listTournament, readKey, writeKey } from "./keys.ts";
import { Lobby } from "./lobby.ts";
import { fetchInfo } from "./requests.ts";

/** What an organiser has chosen, in flags or on a form. Whatever is left out takes its default. */
export interface TournamentProposal {
  readonly game: Game;
  readonly settings?: RawSettings;
  readonly title?: string;
  readonly format?: string;
  readonly clockMs?: number | null;
  readonly rounds?: number | string;
  readonly minutes?: number | string;
}

/** Settings mean what they mean in a local match, so they are filled in first. */
export function tournamentTermsOf({
  game,
  settings = {},
  ...rest
}: TournamentProposal): Result<TournamentTerms> {
  const config = game.rules.configure(settings);
  return config.ok ? parseTournamentTerms([game], { ...rest, game: game.id, config: config.value }) : config;
}

/** Opens a tournament on a server. The link that it returns holds the organiser's key. */
export async function createTournament(
  device: Device,
  server: string,
  proposal: TournamentProposal,
): Promise<Result<TournamentLink>> {
  const terms = tournamentTermsOf(proposal);
  if (!terms.ok) return terms;
  const opened = await fetchJson<{ id: string; url: string; token: string }>(
    server,
    "/api/tournaments",
    "token",
    { body: terms.value },
  );
  if (!opened.ok) return opened;
  const { id, url, token } = opened.value;
  // The link may name the server otherwise than the organiser did, and must lead back to the key too.
  const linked = parseTournamentLink(url);
  for (const each of new Set([server, linked.ok ? linked.value.server : server]))
    await writeKey(device, { server: each, id }, "organiser", token);
  return ok({ server, id, token });
}

/**
 * Connects with the keys that this device has, and keeps the one in a private link. `name` picks among its
 * players; it does not enter one. With `watch`, it uses no key. `person` is whose key to use, where one device has
 * several: by default the person who last entered here, and with `null` nobody's.
 */
export async function openLobby(
  device: Device,
  link: TournamentLink,
  options: JoinOptions,
  person: KeyHolder | null = "person",
): Promise<Result<Lobby>> {
  const { token: linked, ...address } = link;
  const isNamed = options.name !== undefined || options.bot;
  // If the server did take an entry whose reply was lost, its key works like the one in a private link.
  const mayRecover = !linked && !isNamed && !options.watch && person !== null;
  const token = mayRecover
    ? await readKey(device, address, person === "person" ? "unanswered" : person)
    : linked;
  const found = await fetchInfo(address, token);
  if (!found.ok && found.code === "unknown") await listTournament(device, address);
  if (!found.ok) return found;
  const info = found.value;
  const game = findGame(device.games, info.game);
  if (!game.ok) return game;
  if (linked && !info.role) return refuse("token", "The key in that link is for nobody in this tournament.");
  const own = info.standings.find(({ player }) => player === info.player);
  if (token && info.role === "organiser") await writeKey(device, address, "organiser", token);
  if (token && own) await writeKey(device, address, own, token);
  if (token && own && !own.bot) await writeKey(device, address, "person", token);
  if (own && token === (await readKey(device, address, "unanswered")))
    await forgetKey(device, address, "unanswered");
  const keyOf = async (
    role: TournamentInfo["role"],
    holder: KeyHolder | null,
  ): Promise<string | undefined> =>
    options.watch
      ? undefined
      : info.role === role
        ? token
        : holder
          ? readKey(device, address, holder)
          : undefined;
  // A name's key is stored before its entry is sent, so the server may never have taken it.
  const needsProof = isNamed || (mayRecover && person !== "person");
  const keys = {
    organiser: await keyOf("organiser", "organiser"),
    player: needsProof && info.role !== "player" ? undefined : await keyOf("player", person),
  };
  return ok(new Lobby({ device, address, game: game.value, info, keys, options }));
}
