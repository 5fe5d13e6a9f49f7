/** The way in to a tournament, for every front end: open a new one, or go to one by its link. */

import { findGame } from "../../core/find-game.ts";
import type { Game } from "../../core/game.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { formatTournamentLink, parseTournamentLink, type TournamentLink } from "../../protocol/link.ts";
import { parseTournamentTerms } from "../../protocol/tournament-terms.ts";
import type { TournamentTerms } from "../../protocol/tournaments.ts";
import type { Device } from "../device.ts";
import type { JoinOptions } from "../online/join.ts";
import { openOnServer } from "../online/open-request.ts";
import { setUnanswered, unansweredRequests } from "../online/tokens.ts";
import { findByCode } from "./find-by-code.ts";
import { dropTournament } from "./kept-tournaments.ts";
import { Lobby } from "./lobby.ts";
import { keepPlayer, readToken, writeToken } from "./places.ts";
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

/** Fills in the game's settings as a local match would, and then checks the terms. */
export function tournamentTermsOf({
  game,
  settings = {},
  ...rest
}: TournamentProposal): Result<TournamentTerms> {
  const config = game.rules.configure(settings);
  return config.ok ? parseTournamentTerms([game], { ...rest, game: game.id, config: config.value }) : config;
}

/** Opens a tournament on a server. The link that it returns holds the organiser's token. */
export async function createTournament(
  device: Device,
  server: string,
  proposal: TournamentProposal,
): Promise<Result<TournamentLink>> {
  const terms = tournamentTermsOf(proposal);
  if (!terms.ok) return terms;
  const opened = await openOnServer<{ id: string; url: string; token: string }>(
    device,
    server,
    "/api/tournaments",
    "token",
    terms.value,
  );
  if (!opened.ok) return opened;
  const { id, url, token } = opened.value;
  // The link may use another address of the server, so the token is stored under that address too.
  const linked = parseTournamentLink(url);
  for (const each of new Set([server, linked.ok ? linked.value.server : server]))
    await writeToken(device, { server: each, id }, "organiser", token);
  return ok({ server, id, token });
}

/**
 * Connects to a tournament without entering it. It stores the token of a private link, and uses this device's
 * other tokens unless `options.watch` is set.
 *
 * `person` says whose place to go back to: by default the last person who entered here, and with `null` nobody's.
 * A caller that sets `options.name` or `options.bot` goes back to its place by calling `enter`.
 */
export async function openLobby(
  device: Device,
  { token: linked, isCode, ...given }: TournamentLink,
  options: JoinOptions,
  person?: { readonly name: string } | null,
): Promise<Result<Lobby>> {
  const located = isCode ? await findByCode(given.server, given.id) : ok(given);
  if (!located.ok) return located;
  const address = located.value;
  const link = formatTournamentLink(address);
  const goesBack = person !== null && options.name === undefined && !options.bot && !options.watch;
  const stored = goesBack ? await readToken(device, address, person ?? "person") : undefined;
  const unanswered = goesBack ? (await unansweredRequests(device, link)).find(({ bot }) => !bot) : undefined;
  // The server may never have granted a request whose reply was lost, so it is asked whose token this is.
  const token = linked ?? (person ? stored : unanswered?.token);
  const found = await fetchInfo(address, token);
  if (!found.ok && found.code === "unknown") await dropTournament(device, address);
  if (!found.ok) return found;
  const info = found.value;
  const game = findGame(device.games, info.game);
  if (!game.ok) return game;
  if (linked && !info.role) return refuse("token", "That private link is for nobody in this tournament.");

  let organiserToken = await readToken(device, address, "organiser");
  let playerToken = stored === token ? undefined : stored;
  if (token && info.role === "organiser") {
    organiserToken = token;
    await writeToken(device, address, "organiser", token);
  } else if (token && info.role === "player") {
    playerToken = token;
    const own = info.standings.find(({ player }) => player === info.player);
    if (own) await keepPlayer(device, address, own, token);
    if (own) await setUnanswered(device, link, token);
  }
  const tokens = options.watch ? {} : { organiserToken, playerToken };
  return ok(new Lobby({ device, address, game: game.value, info, options, ...tokens }));
}
