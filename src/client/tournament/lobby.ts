/**
 * A tournament as one device follows it, whether as a player, the organiser, both or neither. A front end draws
 * `state`, and whenever `state.nextMatch` is set it calls `openMatch` and shows that table until it has ended.
 */
import type { Game } from "../../core/game.ts";
import { done, type Result, refuse } from "../../core/result.ts";
import { parseName } from "../../core/text.ts";
import { type Address, formatTournamentLink, parseTournamentLink } from "../../protocol/link.ts";
import type { ClientMessage } from "../../protocol/messages.ts";
import type { EntrantMessage, TournamentInfo, TournamentMessage } from "../../protocol/tournaments.ts";
import type { Device } from "../device.ts";
import { CLOSE_MS, isTemporary, RETRY_MS, retrying } from "../online/api.ts";
import type { JoinOptions } from "../online/join.ts";
import { isRetryable } from "../online/match-socket.ts";
import type { RemoteTable } from "../online/remote-table.ts";
import { SteadySocket } from "../online/steady-socket.ts";
import { until, waitAtMost } from "../waiting.ts";
import { takesPlayers } from "./abilities.ts";
import { Entries } from "./entries.ts";
import { listTournament } from "./keys.ts";
import { Organiser, post, tournamentPath } from "./requests.ts";
import type { LobbyState } from "./state.ts";
import { openTournamentMatch, saveMissedMatches } from "./tables.ts";

interface LobbyParts {
  readonly device: Device;
  readonly address: Address;
  readonly game: Game;
  readonly info: TournamentInfo;
  readonly keys: { readonly organiser?: string; readonly player?: string };
  readonly options: JoinOptions;
}

export class Lobby {
  readonly game: Game;
  readonly address: Address;
  /** Present if this device has the organiser's key. */
  readonly organiser: Organiser | undefined;
  readonly #parts: LobbyParts;
  readonly #socket: SteadySocket<ClientMessage, TournamentMessage>;
  readonly #listeners = new Set<() => void>();
  readonly #unsubscribe: (() => void) | undefined;
  readonly #entries: Entries;
  #entryRetry: ReturnType<typeof setTimeout> | undefined;
  #token: string | undefined;
  #state: LobbyState;
  /** The latest of the player's own matches to have ended at this device. The server says so a moment later. */
  #finished: string | undefined;
  #hasJustJoined = true;
  /** Writes to the store and downloads, one after another. */
  #background: Promise<unknown> = Promise.resolve();

  constructor(parts: LobbyParts) {
    const { address, game, info, keys, options } = parts;
    this.#parts = parts;
    this.game = game;
    this.address = address;
    this.organiser = keys.organiser === undefined ? undefined : new Organiser(address, keys.organiser);
    this.#entries = new Entries(parts.device, address);
    this.#token = keys.player;
    this.#state = { info, endsAt: endOf(info), connection: "connecting" };
    this.#socket = new SteadySocket(`${address.server}${tournamentPath(address)}/socket`, options.WebSocket, {
      opened: () => this.#join(),
      receive: (message) => this.#receive(message),
      dropped: () => this.#change({ connection: "reconnecting" }),
    });
    this.#unsubscribe = options.visibility?.subscribe(() => {
      this.#socket.check();
      this.#resumeIfBack();
    });
  }

  get state(): LobbyState {
    return this.#state;
  }

  /** Whether to offer to enter. */
  get canEnter(): boolean {
    return this.#token === undefined && takesPlayers(this.#state.info);
  }

  /** Whether this device has no part in it, and it is too late to enter. */
  get isLate(): boolean {
    const { entering, info } = this.#state;
    return !(this.#token ?? entering ?? this.organiser) && !this.canEnter && info.status !== "ended";
  }

  /** A knockout pairs a paused player all the same. */
  get canPause(): boolean {
    return this.#state.info.format !== "knockout";
  }

  /** The link with a key in it, which takes this player or the organiser to another device. */
  privateLink(role: "player" | "organiser"): string | undefined {
    const [token, linked] = [
      role === "player" ? this.#token : this.organiser?.token,
      parseTournamentLink(this.#state.info.url),
    ];
    return token && formatTournamentLink({ ...(linked.ok ? linked.value : this.address), token });
  }

  /** What to save one of its downloads as. The id keeps two tournaments' files apart. */
  fileName(file: string): string {
    return `tournament-${this.address.id.slice(0, 8)}-${file}`;
  }

  /** Calls the listener after each change of `state`. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when the state passes the test, or the lobby has closed. */
  until(test: (state: LobbyState) => boolean): Promise<void> {
    return until(this, () => test(this.#state) || this.#isClosed);
  }

  /**
   * Enters under a name, or goes back to the place that this device has under it. It is safe to repeat, and after
   * a temporary refusal it repeats by itself, since the server may have taken the entry.
   */
  async enter(typed: string): Promise<Result> {
    const name = parseName(typed);
    if (!name.ok) return name;
    clearTimeout(this.#entryRetry);
    const entered = await this.#enterOnce(name.value);
    clearTimeout(this.#entryRetry);
    if (!entered.ok && isTemporary(entered) && !this.#isClosed)
      this.#entryRetry = setTimeout(() => this.enter(typed), RETRY_MS);
    return entered;
  }

  /** Enters, and waits through an outage for the server's answer. `tell` hears of the outage once. */
  async enterAndWait(typed: string, tell: (message: string) => void): Promise<Result> {
    const name = parseName(typed);
    if (!name.ok) return name;
    const entered = await this.#enterOnce(name.value);
    if (entered.ok || !isTemporary(entered)) return entered;
    tell(`${entered.message} Trying again.`);
    return retrying(
      () => this.#enterOnce(name.value),
      () => !this.#isClosed,
    );
  }

  /** Pauses, resumes or leaves. Leaving gives up a match in play. */
  async setStatus(status: "active" | "paused" | "left"): Promise<Result> {
    const { entrant } = this.#state;
    if (!entrant) return refuse("spectator", "You have not entered this tournament.");
    return post(this.address, `/players/${entrant.player}`, this.#token, { status });
  }

  /** Goes to a match: to the player's own seat if it is theirs, and otherwise to watch. It waits through outages. */
  async openMatch(id: string): Promise<Result<RemoteTable>> {
    const { device, address, options } = this.#parts;
    const { entrant } = this.#state;
    const own =
      entrant?.match?.id === id && this.#token
        ? { seat: entrant.match.seat, token: this.#token, name: entrant.name }
        : undefined;
    const table = await openTournamentMatch(device, { ...address, id }, own, options, () => this.#isClosed);
    const finish = (): void => {
      this.#finished = id;
      this.#change({});
    };
    // A match that cannot be opened is passed over too, or every front end would try it again and again.
    if (own && !table.ok) finish();
    if (own && table.ok)
      void table.value
        .until(({ outcome, online }) => Boolean(outcome || (online?.connection === "closed" && online.error)))
        .then(finish);
    return table;
  }

  /** The player stays in the tournament, and the same link leads back. */
  async close(): Promise<void> {
    this.#disconnect();
    await waitAtMost(CLOSE_MS, this.#background);
  }

  get #isClosed(): boolean {
    return this.#state.connection === "closed";
  }

  async #enterOnce(name: string): Promise<Result> {
    this.#change({ entering: this.#state.entering ?? name });
    const entered = await this.#entries.send({ name, bot: this.#parts.options.bot }, this.#token);
    if (entered.ok) this.#token = entered.value;
    this.#change({ entering: this.#entries.unansweredName });
    if (!entered.ok) return entered;
    this.#join();
    return done;
  }

  #disconnect(error?: string): void {
    clearTimeout(this.#entryRetry);
    this.#socket.close();
    this.#unsubscribe?.();
    this.#change({ connection: "closed", error });
  }

  #join(): void {
    this.#hasJustJoined = true;
    this.#socket.send({ type: "join", token: this.#token });
  }

  #receive(message: TournamentMessage): void {
    const { device, address } = this.#parts;
    if (message.type === "entrant") this.#receiveEntrant(message);
    else if (message.type === "error" && !isRetryable(message)) this.#disconnect(message.message);
    else if (message.type === "tournament") {
      const { title, game, status } = message;
      if (!this.#parts.options.bot && (this.#token || this.organiser))
        this.#background = this.#background.then(() =>
          listTournament(device, address, { title, game, hasEnded: status === "ended" }),
        );
      this.#change({ info: message, endsAt: endOf(message), connection: "open" });
    }
  }

  #receiveEntrant(entrant: EntrantMessage): void {
    const { device, address, options } = this.#parts;
    const before = this.#state.entrant;
    const mayHaveMissed =
      !before ||
      (before.match && before.match.id !== entrant.match?.id && before.match.id !== this.#finished);
    if (!options.bot && (mayHaveMissed || this.#state.connection === "reconnecting"))
      this.#background = this.#background.then(() => saveMissedMatches(device, address, entrant));
    this.#change({ entrant });
    this.#resumeIfBack();
  }

  /** Somebody who missed a match is paired again once they are looking. A program also ends its rest by connecting. */
  #resumeIfBack(): void {
    const { entrant, info } = this.#state;
    const { visibility, bot } = this.#parts.options;
    if (!entrant || visibility?.get() === false || info.status === "ended") return;
    const isResting = bot && this.#hasJustJoined && entrant.status === "active" && info.format === "ladder";
    this.#hasJustJoined = false;
    if (entrant.status === "away" || isResting) void this.setStatus("active");
  }

  #change(changes: Partial<LobbyState>): void {
    const state = { ...this.#state, ...changes };
    const match = state.entrant?.match ?? undefined;
    this.#state = { ...state, nextMatch: match?.id === this.#finished ? undefined : match };
    for (const listener of [...this.#listeners]) listener();
  }
}

function endOf({ timeMs }: TournamentInfo): number | undefined {
  return timeMs === undefined ? undefined : Date.now() + timeMs;
}
