import type { Game, Hint } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { secureRandom } from "../../core/random.ts";
import { done, messageOf, type Refusal, type Result, refuse } from "../../core/result.ts";
import type { Device } from "../device.ts";
import type { Frame, Table } from "../table.ts";
import { Channel } from "./channel.ts";
import { dropSeat, keepSeat } from "./kept-seats.ts";
import type { Address } from "./link.ts";
import { Mirror } from "./mirror.ts";
import { Outbox } from "./outbox.ts";
import type { ClientMessage, MatchInfo, ServerMessage } from "./protocol.ts";
import { Souvenir } from "./souvenir.ts";
import { type Ticket, writeTicket } from "./tickets.ts";
import { describeTerms } from "./wording.ts";

/** Refusals that no rejoin can mend. */
const FATAL = ["unknown", "token", "internal"];
const JOIN_MS = 15_000;
/** How long leaving waits for the server to settle what was just sent. */
const PARTING_MS = 2_000;

/** What `joinMatch` puts together. */
export interface Parts {
  readonly device: Device;
  readonly game: Game;
  readonly address: Address;
  readonly info: MatchInfo;
  /** None for a spectator. */
  readonly ticket: Ticket | undefined;
  readonly WebSocket: unknown;
  /** Matches won by each seat before this one. */
  readonly series: readonly number[];
}

/** A match that a server referees. `OnlineState` says how it differs from a local table. */
export class RemoteTable implements Table {
  readonly game: Game;
  readonly dice = secureRandom;
  readonly #parts: Parts;
  readonly #mirror: Mirror;
  readonly #outbox = new Outbox();
  readonly #souvenir: Souvenir;
  readonly #channel: Channel;
  readonly #listeners = new Set<(frame: Frame) => void>();
  #frame: Frame;
  #ticket: Ticket | undefined;
  #writes: Promise<unknown> = Promise.resolve();
  #sequel: Pick<Parts, "address" | "ticket"> | undefined;
  #rematch: Promise<Table> | undefined;

  constructor(parts: Parts) {
    const { device, game, address, info, ticket, series } = parts;
    this.#parts = parts;
    this.game = game;
    this.#ticket = ticket;
    this.#mirror = new Mirror(game, info, ticket?.seat ?? null, series);
    this.#souvenir = new Souvenir(device, address, ticket);
    this.#frame = this.#draw();
    const seat = { ...address, game: game.id, terms: describeTerms(game, info), seatedAt: Date.now() };
    if (ticket && !ticket.bot) this.#writes = keepSeat(device, seat);
    this.#channel = new Channel(address, ticket?.token, parts.WebSocket, {
      hear: (message) => this.#hear(message),
      unsettled: () => this.#outbox.unsettled,
      dropped: () => {
        if (this.#mirror.online.connection !== "open") return;
        this.#mirror.change({ connection: "reconnecting" });
        this.#show();
      },
    });
  }

  get frame(): Frame {
    return this.#frame;
  }

  get savedAs(): string | undefined {
    return this.#souvenir.savedAs;
  }

  subscribe(listener: (frame: Frame) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits until the server has told how things stand. The frame then holds every event so far. */
  async begin(): Promise<Result> {
    await this.#until(() => this.#mirror.online.connection !== "reconnecting", JOIN_MS);
    const { connection, error = "The server did not open a socket to the match." } = this.#mirror.online;
    this.#mirror.rewind();
    this.#show();
    return connection === "open" ? done : refuse("socket", error);
  }

  async move(text: string): Promise<Result> {
    const { config, seat, step, view, isMyTurn } = this.#frame;
    if (seat === null || !isMyTurn) return this.#whyNotPlaying() ?? refuse("turn", "It is not your turn.");
    const situation = { config, seat, view };
    const parsed = this.game.rules.parse(situation, text);
    if (!parsed.ok) return parsed;
    this.#post({ type: "move", step, move: this.game.rules.format(situation, parsed.value) });
    return done;
  }

  keepDraft(text: string): void {
    if (!this.#ticket || !this.#frame.isMyTurn) return;
    this.#ticket = { ...this.#ticket, draft: { step: this.#frame.step, text } };
    this.#write(this.#parts.address, this.#ticket);
    this.#show();
  }

  takeSeat(): void {
    // Nobody shares the screen at an online table.
  }

  async resign(): Promise<Result> {
    const refusal = this.#whyNotPlaying();
    if (!refusal) this.#post({ type: "resign" });
    return refusal ?? done;
  }

  async hint(): Promise<Result<Hint>> {
    return refuse("hint", "Hints are for games against the computer.");
  }

  async save(): Promise<void> {
    await this.#writes;
    if (this.#frame.outcome && this.#ticket) await this.#souvenir.collect();
  }

  async finished(): Promise<Result<Match>> {
    return this.#frame.outcome
      ? this.#souvenir.collect()
      : refuse("unfinished", "The match has not ended yet.");
  }

  rematch(): Promise<Table> {
    this.#rematch ??= this.#openRematch();
    return this.#rematch;
  }

  async close(): Promise<void> {
    const isOpen = (): boolean => this.#mirror.online.connection === "open";
    await this.#until(() => !isOpen() || this.#outbox.unsettled.length === 0, PARTING_MS);
    await this.save();
    this.#end();
  }

  async #openRematch(): Promise<Table> {
    if (this.#ticket && !this.#sequel) this.#post({ type: "rematch" });
    await this.#until(() => this.#sequel !== undefined);
    const { address, info } = this.#parts;
    const url = info.url.replace(address.id, this.#sequel?.address.id ?? address.id);
    const next = new RemoteTable({
      ...this.#parts,
      ...this.#sequel,
      info: { ...info, url },
      series: this.#frame.series ?? [],
    });
    // Should it not get through at once, its frames say so, and it keeps trying.
    await next.begin();
    await this.close();
    return next;
  }

  #whyNotPlaying(): Refusal | undefined {
    const { isWaiting, connection, error = "You have left this match." } = this.#mirror.online;
    if (!this.#ticket) return refuse("spectator", "You are watching this match, and have no seat at it.");
    if (this.#frame.outcome) return refuse("ended", "The match has already ended.");
    if (connection === "closed") return refuse("closed", error);
    return isWaiting ? refuse("waiting", "The match has not started: it is waiting for players.") : undefined;
  }

  #post(message: ClientMessage): void {
    this.#outbox.add(message);
    this.#channel.send(message);
    this.#show();
  }

  #hear(message: ServerMessage): void {
    let isNews: boolean;
    try {
      this.#outbox.hear(message, this.#frame.seat);
      isNews = this.#mirror.hear(message);
    } catch (error) {
      this.#mirror.change({ error: `The server sent a message that makes no sense (${messageOf(error)}).` });
      this.#end();
      return;
    }
    if (message.type === "rematch" && message.id !== undefined) this.#keepSequel(message.id, message.token);
    if (message.type === "error" && FATAL.includes(message.code)) this.#end();
    else if (isNews) this.#show();
    if (message.type !== "end") return;
    if (this.#ticket)
      this.#writes = this.#writes.then(() => dropSeat(this.#parts.device, this.#parts.address));
    void this.save();
  }

  #keepSequel(id: string, token: string | undefined): void {
    const address = { ...this.#parts.address, id };
    const ticket =
      this.#ticket && token ? { ...this.#ticket, token, startedAt: Date.now(), draft: undefined } : undefined;
    if (ticket && !this.#sequel) this.#write(address, ticket);
    this.#sequel = { address, ticket };
  }

  #write(address: Address, ticket: Ticket): void {
    this.#writes = this.#writes.then(() => writeTicket(this.#parts.device, address, ticket));
  }

  #end(): void {
    this.#channel.close();
    this.#mirror.change({ connection: "closed" });
    this.#show();
  }

  /** Resolves when a frame finds the condition true, or when the time is up. */
  #until(condition: () => boolean, timeoutMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer = timeoutMs === undefined ? undefined : setTimeout(finish, timeoutMs);
      const unsubscribe = this.subscribe(() => condition() && finish());
      if (condition()) finish();
    });
  }

  #show(): void {
    this.#frame = this.#draw();
    for (const listener of this.#listeners) listener(this.#frame);
  }

  #draw(): Frame {
    const frame = this.#mirror.draw((step) => this.#outbox.hasMoved(step));
    const draft = this.#ticket?.draft;
    return draft?.step === frame.step && frame.isMyTurn ? { ...frame, draft: draft.text } : frame;
  }
}
