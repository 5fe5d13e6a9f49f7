/** The server's limits. Those on one address are all lifted by `--rate-limit 0`. */
import type { RefusalCode } from "../core/refusal-codes.ts";
import { type Refusal, refuse } from "../core/result.ts";
import { grouped } from "../core/text.ts";
import { DAY_MS, MINUTE_MS } from "../core/time.ts";
import { LINK_KEPT_DAYS } from "../protocol/device-link.ts";
import { KEPT_DAYS } from "../protocol/messages.ts";

export const MIB = 1024 * 1024;

export const LIMITS = {
  sockets: 20_000,
  socketsPerAddress: 200,
  openMatches: 50_000,
  openMatchesPerAddress: 200,
  openTournaments: 2_000,
  openTournamentsPerAddress: 20,
  /** Matches that stay in memory though nobody is connected to them. */
  idleMatches: 100,
  /** How far a reader may fall behind before it is dropped. */
  backlogBytes: MIB,
  /** How long a match may wait for players, unless its clock allows longer for a move. */
  waitingMs: DAY_MS,
  /** How long an unfinished match is kept after the last thing that happened in it. */
  playingMs: KEPT_DAYS * DAY_MS,
  /** How long a finished match is kept, so that a player who was away can still fetch its record. */
  endedMs: KEPT_DAYS * DAY_MS,
  /** How long a tournament is kept after the last thing that happened in it: before its start, and after. */
  tournamentWaitingMs: 30 * DAY_MS,
  tournamentKeptMs: 180 * DAY_MS,
  /** Links between devices, and what they store. */
  links: 20_000,
  linksPerAddress: 200,
  linkBytes: 64 * MIB,
  linkBytesPerAddress: 256 * MIB,
  linkBytesInAll: 4096 * MIB,
  /** How long a link is kept after a device last used it. */
  linkKeptMs: LINK_KEPT_DAYS * DAY_MS,
  /** How often sockets are checked for life. */
  pingMs: 15_000,
  /** How often results are counted, and matches are checked for expiry. */
  sweepMs: 15_000,
};

export type Limits = Readonly<typeof LIMITS>;

/** Requests a minute for each address. */
export const DEFAULT_RATE_LIMIT = 1_200;
/** An address's limit on socket messages is this many times its limit on requests. */
export const MESSAGES_PER_REQUEST = 10;
/** How often one address may guess the server's password. */
export const WRONG_PASSWORDS = { max: 10, minutes: 10 } as const;

/** How often one address may guess a tournament's code. It leaves room for the typing errors of a class. */
export const WRONG_CODES = { max: 30, minutes: 5 } as const;
/**
 * A room shares one address. So each tournament player who has connected from an address in the last hour raises
 * its limits: by this share of its requests and messages, and by these sockets.
 */
export const PER_PLAYER = { share: 0.25, sockets: 2, most: 100, keptMs: 60 * MINUTE_MS } as const;

export function pastLimit(code: RefusalCode, who: string, limit: number, what: string): Refusal {
  return refuse(code, `${who} has reached its limit of ${grouped(limit)} ${what}.`);
}

/** One address's sockets and tournament players, and the token bucket that limits their messages. */
export class AddressQuota {
  sockets = 0;
  readonly #base: number;
  /** When each player, known by their key, last joined. */
  readonly #players = new Map<string, number>();
  #left: number;
  #countedAt = performance.now();

  constructor(perMinute: number) {
    this.#base = perMinute;
    this.#left = perMinute;
  }

  get players(): number {
    return this.#players.size;
  }

  get perMinute(): number {
    return this.#base + this.#base * PER_PLAYER.share * this.players;
  }

  addPlayer(key: string): void {
    const isKnown = this.#players.delete(key);
    if (this.players === PER_PLAYER.most) return;
    this.#players.set(key, performance.now());
    if (!isKnown) this.#left += this.#base * PER_PLAYER.share;
  }

  forgetOldPlayers(): void {
    for (const [key, seenAt] of this.#players)
      if (performance.now() - seenAt > PER_PLAYER.keptMs) this.#players.delete(key);
  }

  /** Whether it is the same as a new one, and so can be deleted. */
  get isUnused(): boolean {
    return this.sockets + this.players === 0 && this.#refill() === this.perMinute;
  }

  spend(messages: number): boolean {
    if (this.#refill() < messages) return false;
    this.#left -= messages;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(
      this.perMinute,
      this.#left + ((now - this.#countedAt) / MINUTE_MS) * this.perMinute,
    );
    this.#countedAt = now;
    return this.#left;
  }
}
