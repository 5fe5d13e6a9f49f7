import type { Game, Hint } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../../core/protocol.ts";
import { secureHex, secureRandom } from "../../core/random.ts";
import { done, messageOf, type Refusal, type Result, refuse } from "../../core/result.ts";
import type { SeatPort } from "../../core/seat-driver.ts";
import type { Address } from "../../protocol/link.ts";
import type { ClientMessage, MatchInfo, ServerMessage } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import type { Frame, Table } from "../table.ts";
import { describeTerms } from "../wording/online.ts";
import { dropSeat, keepSeat } from "./kept-seats.ts";
import { MatchSocket } from "./match-socket.ts";
import { Outbox } from "./outbox.ts";
import { RecordDownload } from "./record-download.ts";
import { RemoteMatch } from "./remote-match.ts";
import { type SeatToken, writeSeatToken } from "./seat-tokens.ts";

/** Errors after which reconnecting is of no use. */
const FATAL = ["unknown", "token", "internal"];
const JOIN_MS = 15_000;
/** How long leaving waits for the server to acknowledge what was just sent. */
const CLOSE_MS = 2_000;

/** What `joinMatch` puts together. */
export interface RemoteTableOptions {
  readonly device: Device;
  readonly game: Game;
  readonly address: Address;
  readonly info: MatchInfo;
  /** None for a spectator. */
  readonly seatToken: SeatToken | undefined;
  readonly WebSocket: unknown;
  /** Matches won by each seat before this one. */
  readonly series: readonly number[];
}

/** A match that a server referees. `OnlineState` says how it differs from a local table. */
export class RemoteTable implements Table {
  readonly game: Game;
  readonly dice = secureRandom;
  readonly #options: RemoteTableOptions;
  readonly #match: RemoteMatch;
  readonly #outbox = new Outbox();
  readonly #record: RecordDownload;
  readonly #socket: MatchSocket;
  readonly #listeners = new Set<(frame: Frame) => void>();
  #frame: Frame;
  #seatToken: SeatToken | undefined;
  #writes: Promise<unknown> = Promise.resolve();
  #nextMatch: Pick<RemoteTableOptions, "address" | "seatToken"> | undefined;
  #rematch: Promise<Table> | undefined;

  constructor(options: RemoteTableOptions) {
    const { device, game, address, info, seatToken, series } = options;
    this.#options = options;
    this.game = game;
    this.#seatToken = seatToken;
    this.#match = new RemoteMatch(game, info, seatToken?.seat ?? null, series);
    this.#record = new RecordDownload(device, address, seatToken);
    this.#frame = this.#draw();
    const seat = { ...address, game: game.id, terms: describeTerms(game, info), seatedAt: Date.now() };
    if (seatToken && !seatToken.bot) this.#writes = keepSeat(device, seat);
    this.#socket = new MatchSocket(address, seatToken?.token, options.WebSocket, {
      receive: (message) => this.#receive(message),
      unacknowledged: () => this.#outbox.unacknowledged,
      dropped: () => {
        if (this.#match.online.connection !== "open") return;
        this.#match.change({ connection: "reconnecting" });
        this.#show();
      },
    });
  }

  get frame(): Frame {
    return this.#frame;
  }

  get savedAs(): string | undefined {
    return this.#record.savedAs;
  }

  subscribe(listener: (frame: Frame) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits until the server has told how things stand. The frame then holds every event so far. */
  async begin(): Promise<Result> {
    await this.until(() => this.#match.online.connection !== "reconnecting", JOIN_MS);
    const { connection, error = "The server did not open a socket to the match." } = this.#match.online;
    this.#match.rewind();
    this.#show();
    return connection === "open" ? done : refuse("socket", error);
  }

  async move(text: string): Promise<Result> {
    return this.#move(text);
  }

  /** This seat for a program, which gets the server's own messages. The match must have started. */
  port(): SeatPort {
    let askedAt: number | undefined;
    return {
      start: () => ({ ...(this.#match.start as StartMessage), seed: secureHex() }),
      turn: () => {
        askedAt = this.#frame.step;
        return this.#match.takeMessage() as TurnMessage;
      },
      end: () => this.#frame.outcome && (this.#match.takeMessage() as EndMessage),
      // A reply that comes after the match has moved on is dropped, and is no fault of the program's.
      play: (move) => (this.#frame.isMyTurn && this.#frame.step === askedAt ? this.#move(move) : done),
      forfeit: (reason) => this.#giveUp({ type: "resign", reason }),
    };
  }

  #move(text: string): Result {
    const { config, seat, step, view, isMyTurn } = this.#frame;
    if (seat === null || !isMyTurn) return this.#whyNotPlaying() ?? refuse("turn", "It is not your turn.");
    const situation = { config, seat, view };
    const parsed = this.game.rules.parse(situation, text);
    if (!parsed.ok) return parsed;
    this.#post({ type: "move", step, move: this.game.rules.format(situation, parsed.value) });
    return done;
  }

  keepDraft(text: string): void {
    if (!this.#seatToken || !this.#frame.isMyTurn) return;
    this.#seatToken = { ...this.#seatToken, draft: { step: this.#frame.step, text } };
    this.#write(this.#options.address, this.#seatToken);
    this.#show();
  }

  takeSeat(): void {
    // Nobody shares the screen at an online table.
  }

  async resign(): Promise<Result> {
    return this.#giveUp({ type: "resign" });
  }

  async hint(): Promise<Result<Hint>> {
    return refuse("hint", "Hints are for games against the computer.");
  }

  async save(): Promise<void> {
    await this.#writes;
    if (this.#frame.outcome && this.#seatToken) await this.#record.get();
  }

  async finished(): Promise<Result<Match>> {
    return this.#frame.outcome ? this.#record.get() : refuse("unfinished", "The match has not ended yet.");
  }

  rematch(): Promise<Table> {
    this.#rematch ??= this.#openRematch();
    return this.#rematch;
  }

  async close(): Promise<void> {
    const isOpen = (): boolean => this.#match.online.connection === "open";
    await this.until(() => !isOpen() || this.#outbox.unacknowledged.length === 0, CLOSE_MS);
    await this.save();
    this.#end();
  }

  async #openRematch(): Promise<Table> {
    if (this.#seatToken && !this.#nextMatch) this.#post({ type: "rematch" });
    await this.until(() => this.#nextMatch !== undefined);
    const { address, info } = this.#options;
    const url = info.url.replace(address.id, this.#nextMatch?.address.id ?? address.id);
    const next = new RemoteTable({
      ...this.#options,
      ...this.#nextMatch,
      info: { ...info, url },
      series: this.#frame.series ?? [],
    });
    // Should it not get through at once, its frames say so, and it keeps trying.
    await next.begin();
    await this.close();
    return next;
  }

  #giveUp(message: ClientMessage): Result {
    const refusal = this.#whyNotPlaying();
    if (!refusal) this.#post(message);
    return refusal ?? done;
  }

  #whyNotPlaying(): Refusal | undefined {
    const { isWaiting, connection, error = "You have left this match." } = this.#match.online;
    if (!this.#seatToken) return refuse("spectator", "You are watching this match, and have no seat at it.");
    if (this.#frame.outcome) return refuse("ended", "The match has already ended.");
    if (connection === "closed") return refuse("closed", error);
    return isWaiting ? refuse("waiting", "The match has not started: it is waiting for players.") : undefined;
  }

  #post(message: ClientMessage): void {
    this.#outbox.add(message);
    this.#socket.send(message);
    this.#show();
  }

  #receive(message: ServerMessage): void {
    let hasChanged: boolean;
    try {
      this.#outbox.receive(message, this.#frame.seat);
      hasChanged = this.#match.receive(message);
    } catch (error) {
      this.#match.change({ error: `The server sent a message that makes no sense (${messageOf(error)}).` });
      this.#end();
      return;
    }
    if (message.type === "rematch" && message.id !== undefined)
      this.#keepNextMatch(message.id, message.token);
    if (message.type === "error" && FATAL.includes(message.code)) this.#end();
    else if (hasChanged) this.#show();
    if (message.type !== "end") return;
    if (this.#seatToken)
      this.#writes = this.#writes.then(() => dropSeat(this.#options.device, this.#options.address));
    void this.save();
  }

  #keepNextMatch(id: string, token: string | undefined): void {
    const address = { ...this.#options.address, id };
    const seatToken =
      this.#seatToken && token
        ? { ...this.#seatToken, token, startedAt: Date.now(), draft: undefined }
        : undefined;
    if (seatToken && !this.#nextMatch) this.#write(address, seatToken);
    this.#nextMatch = { address, seatToken };
  }

  #write(address: Address, seatToken: SeatToken): void {
    this.#writes = this.#writes.then(() => writeSeatToken(this.#options.device, address, seatToken));
  }

  #end(): void {
    this.#socket.close();
    this.#match.change({ connection: "closed" });
    this.#show();
  }

  /** Resolves when a frame finds the condition true, or when the time is up. */
  until(condition: (frame: Frame) => boolean, timeoutMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(finish, timeoutMs);
      const unsubscribe = this.subscribe((frame) => condition(frame) && finish());
      if (condition(this.#frame)) finish();
    });
  }

  #show(): void {
    this.#frame = this.#draw();
    for (const listener of this.#listeners) listener(this.#frame);
  }

  #draw(): Frame {
    const frame = this.#match.draw((step) => this.#outbox.hasMoved(step));
    const draft = this.#seatToken?.draft;
    return draft?.step === frame.step && frame.isMyTurn ? { ...frame, draft: draft.text } : frame;
  }
}
