/** Requests about a tournament. */
import { ok, type Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { Address } from "../../protocol/link.ts";
import type { ListedMatch, MatchPage, TournamentInfo } from "../../protocol/tournaments.ts";
import type { EntrantId } from "../../tournaments/types.ts";
import { fetchBody, fetchJson, send } from "../online/api.ts";

/** A large tournament's records take longer than an ordinary request may. */
const DOWNLOAD_MS = 600_000;

export function tournamentPath({ id }: Address): string {
  return `/api/tournaments/${id}`;
}

export function post(address: Address, path: string, token?: string, body: object = {}): Promise<Result> {
  return send(address.server, tournamentPath(address) + path, { token, body });
}

/** The tournament as it is now. Given a token, the answer also says whose token it is. */
export function fetchInfo(address: Address, token?: string): Promise<Result<TournamentInfo>> {
  return fetchJson<TournamentInfo>(address.server, tournamentPath(address), "standings", { token });
}

/** All the standings. The socket sends only the top of them. */
export async function fetchStandings(address: Address): Promise<Result<TournamentInfo["standings"]>> {
  const info = await fetchInfo(address);
  return info.ok ? ok(info.value.standings) : info;
}

/** Every match in play. It asks the server only if `info` does not list them all. */
export async function fetchPlaying(
  address: Address,
  { playing, playingCount, playerCount }: TournamentInfo,
): Promise<Result<readonly ListedMatch[]>> {
  if (playing.length >= playingCount) return ok(playing);
  const path = `${tournamentPath(address)}?limit=1&playing=${playerCount}`;
  const info = await fetchJson<TournamentInfo>(address.server, path, "playing");
  return info.ok ? ok(info.value.playing) : info;
}

/** The tournament's matches in the order of their pairing: all of them, or one player's. */
export async function fetchMatches(address: Address, player?: EntrantId): Promise<Result<ListedMatch[]>> {
  const matches: ListedMatch[] = [];
  const path = `${tournamentPath(address)}/matches?limit=500${player === undefined ? "" : `&player=${player}`}`;
  for (let next: string | null = ""; next !== null; ) {
    const page: Result<MatchPage> = await fetchJson<MatchPage>(
      address.server,
      next ? `${path}&after=${next}` : path,
      "matches",
    );
    if (!page.ok) return page;
    matches.push(...page.value.matches);
    next = page.value.next;
  }
  return ok(matches);
}

/** What the organiser's token allows. */
export class Organiser {
  readonly token: string;
  readonly #address: Address;

  constructor(address: Address, token: string) {
    this.#address = address;
    this.token = token;
  }

  start(): Promise<Result> {
    return post(this.#address, "/start", this.token);
  }

  end(): Promise<Result> {
    return post(this.#address, "/end", this.token);
  }

  addComputer(level: string): Promise<Result> {
    return post(this.#address, "/computers", this.token, { level });
  }

  remove(player: EntrantId): Promise<Result> {
    return post(this.#address, `/players/${player}`, this.token, { status: "removed" });
  }

  /** Keeps new matches from opening. */
  hold(): Promise<Result> {
    return post(this.#address, "/hold", this.token);
  }

  /** Ends a hold or a break, and stops waiting for paused players. */
  proceed(): Promise<Result> {
    return post(this.#address, "/proceed", this.token);
  }

  /** Gives those who have not shown up for their matches this much time from now. */
  waitForMissing(waitMs: number): Promise<Result> {
    return post(this.#address, "/missing", this.token, { waitMs });
  }

  /** Ends a match in play with a result, or corrects one that has ended; `null` is a draw. */
  settle(match: string, winner: Seat | null): Promise<Result> {
    return post(this.#address, `/matches/${match}`, this.token, { winner });
  }

  download(file: "standings.csv" | "records.zip"): Promise<Result<Blob>> {
    const options = { token: this.token, signal: AbortSignal.timeout(DOWNLOAD_MS) };
    // A spreadsheet expects semicolons wherever a comma is the decimal mark.
    const query =
      file === "standings.csv" && (0.5).toLocaleString().includes(",") ? "?separator=semicolon" : "";
    const path = `${tournamentPath(this.#address)}/${file}${query}`;
    return fetchBody(this.#address.server, path, (response) => response.blob(), options);
  }
}
