/**
 * A tournament as one device follows it, whether as a player, the organiser, both or neither. A front end draws
 * `state`, and whenever `state.nextMatch` is set it calls `openMatch` and shows that table until it has ended.
 */
import type { Game } from "../../core/game.ts";
import { done, type Refusal, type Result, refuse } from "../../core/result.ts";
import { foldName, parseName } from "../../core/text.ts";
import { type Address, formatTournamentLink, parseTournamentLink } from "../../protocol/link.ts";
import { newToken } from "../../protocol/tokens.ts";
import type { EntrantMessage, TournamentInfo, TournamentMessage } from "../../protocol/tournaments.ts";
import type { Device } from "../device.ts";
import { CLOSE_MS } from "../online/api.ts";
import type { JoinOptions } from "../online/join.ts";
import type { RemoteTable } from "../online/remote-table.ts";
import { isTemporary, retrying } from "../online/retry.ts";
import { ServerSocket } from "../online/server-socket.ts";
import { until, waitAtMost } from "../waiting.ts";
import { takesPlayers } from "./abilities.ts";
import { keepTournament } from "./kept-tournaments.ts";
import { readToken, requestEntry } from "./places.ts";
import { fetchInfo, Organiser, post, tournamentPath } from "./requests.ts";
import type { LobbyState } from "./state.ts";
import { openTournamentMatch, saveMissedMatches } from "./tables.ts";

interface LobbyParts {
  readonly device: Device;
  readonly address: Address;
  readonly game: Game;
  readonly info: TournamentInfo;
  readonly organiserToken?: string;
  readonly playerToken?: string;
  readonly options: JoinOptions;
}

export class Lobby {
  readonly game: Game;
  readonly address: Address;
  /** Present if this device has the organiser's token. */
  readonly organiser: Organiser | undefined;
  readonly #parts: LobbyParts;
  readonly #socket: ServerSocket<TournamentMessage>;
  readonly #listeners = new Set<() => void>();
  readonly #closing = new AbortController();
  /** Stops the retries of the latest attempt to enter. */
  #stopEntering: AbortController | undefined;
  #token: string | undefined;
  #state: LobbyState;
  /** The player's last match that this device saw end. The tournament may report it as in play for a moment longer. */
  #finished: string | undefined;
  #hasJustJoined = true;
  /** Writes to the store and downloads, one after another. */
  #background: Promise<unknown> = Promise.resolve();

  constructor(parts: LobbyParts) {
    const { address, game, info, organiserToken, playerToken, options } = parts;
    this.#parts = parts;
    this.game = game;
    this.address = address;
    this.organiser = organiserToken === undefined ? undefined : new Organiser(address, organiserToken);
    this.#token = playerToken;
    this.#state = { info, toldAt: Date.now(), connection: "connecting" };
    this.#socket = new ServerSocket(address.server + tournamentPath(address), options, {
      token: () => this.#token,
      receive: (message) => this.#receive(message),
      dropped: () => {
        this.#hasJustJoined = true;
        this.#change({ connection: "reconnecting" });
      },
      visibilityChanged: () => {
        // A join tells the server whether the player is looking.
        if (this.#token) this.#socket.join();
        this.#resumeIfBack();
      },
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

  /** Pausing is of no use in a knockout, which pairs paused players too. */
  get canPause(): boolean {
    return this.#state.info.format !== "knockout";
  }

  /** The link with a token in it, which takes this player or the organiser to another device. */
  privateLink(role: "player" | "organiser"): string | undefined {
    const [token, linked] = [
      role === "player" ? this.#token : this.organiser?.token,
      parseTournamentLink(this.#state.info.url),
    ];
    return token && formatTournamentLink({ ...(linked.ok ? linked.value : this.address), token });
  }

  /** The name to save a download under. It includes the id, so that two tournaments' files do not clash. */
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
    return until(this, () => test(this.#state) || this.#closing.signal.aborted);
  }

  /**
   * Enters under a name, or goes back to the place that this device has under it. In an outage it returns the first
   * refusal, and keeps trying in the background, because the server may have granted the place.
   */
  enter(typed: string): Promise<Result> {
    return new Promise((resolve, reject) => this.#enter(typed, resolve).then(resolve, reject));
  }

  /** Like `enter`, but it passes word of an outage to `tell`, and waits for the server's answer. */
  enterAndWait(typed: string, tell: (message: string) => void): Promise<Result> {
    return this.#enter(typed, ({ message }) => tell(`${message} Trying again.`));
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
    const table = await openTournamentMatch(device, { ...address, id }, own, options, this.#closing.signal);
    const finish = (): void => {
      this.#finished = id;
      this.#change({});
    };
    // A match that cannot be opened counts as finished. Otherwise the front end would keep trying to open it.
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

  async #enter(typed: string, onOutage: (refusal: Refusal) => void): Promise<Result> {
    const name = parseName(typed);
    if (!name.ok) return name;
    if (this.#closing.signal.aborted)
      return refuse("closed", this.#state.error ?? "You have left the tournament.");
    this.#stopEntering?.abort();
    this.#stopEntering = new AbortController();
    return retrying(() => this.#enterOnce(name.value), this.#stopEntering.signal, onOutage);
  }

  async #enterOnce(name: string): Promise<Result> {
    const { device, address, options } = this.#parts;
    const stored = await readToken(device, address, { name, bot: options.bot });
    if (this.#token) return done;
    const fresh = { name, bot: options.bot, token: stored ?? newToken(), startedAt: Date.now() };
    let request = this.#state.entering ?? fresh;
    // If the server granted an unanswered request under another name, the player keeps that place and gets no second.
    if (foldName(request.name) !== foldName(name)) {
      const found = await fetchInfo(address, request.token);
      if (!found.ok) return found;
      if (found.value.role !== "player") request = fresh;
    }
    this.#change({ entering: request });
    const entered = await requestEntry(device, address, request);
    if (!entered.ok && isTemporary(entered)) return entered;
    if (entered.ok) this.#token = request.token;
    this.#change({ entering: undefined });
    if (!entered.ok) return entered;
    this.#socket.join();
    return done;
  }

  #disconnect(error?: string): void {
    this.#closing.abort();
    this.#stopEntering?.abort();
    this.#socket.close();
    this.#change({ connection: "closed", error });
  }

  #receive(message: TournamentMessage): void {
    const { device, address } = this.#parts;
    if (message.type === "entrant") this.#receiveEntrant(message);
    else if (message.type === "error" && !isTemporary(message)) this.#disconnect(message.message);
    else if (message.type === "tournament") {
      if (!this.#parts.options.bot && (this.#token || this.organiser))
        this.#background = this.#background.then(() => keepTournament(device, address, message));
      this.#change({ info: message, toldAt: Date.now(), connection: "open" });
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

  /** Asks to be paired again when a player who missed a match is looking, or when a resting ladder bot has just joined. */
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
