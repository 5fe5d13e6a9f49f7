import type { Game, Hint } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { EndMessage, StartMessage, TurnMessage } from "../../core/protocol.ts";
import { secureHex, secureRandom } from "../../core/random.ts";
import { done, messageOf, ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import type { SeatPort } from "../../core/seat-driver.ts";
import type { ClientMessage, ServerMessage } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import type { Frame, Table } from "../table.ts";
import { until, waitAtMost } from "../waiting.ts";
import { CLOSE_MS, pathOf, send } from "./api.ts";
import { cancelInvitation } from "./invitation.ts";
import type { OnlineMatch } from "./kept-seats.ts";
import { Outbox } from "./outbox.ts";
import { TIMEOUT_MS } from "./probe.ts";
import { type Download, downloadRecord } from "./record-download.ts";
import { RemoteMatch } from "./remote-match.ts";
import { retrying } from "./retry.ts";
import { SeatKeeper } from "./seat-keeper.ts";
import { inRematch, type SeatToken, writeSeatToken } from "./seats.ts";
import { type Platform, ServerSocket } from "./server-socket.ts";
import { isClosed } from "./state.ts";

/** Errors after which reconnecting is of no use. */
const FATAL = ["unknown", "token", "internal"];

interface RemoteTableOptions extends OnlineMatch {
  readonly device: Device;
  /** None for a spectator. */
  readonly seatToken: SeatToken | undefined;
  readonly platform: Platform;
  /** Whether a spectator had wanted a seat. */
  readonly isLate: boolean;
}

/** A match that a server referees. `OnlineState` says how it differs from a local table. */
export class RemoteTable implements Table {
  readonly game: Game;
  readonly dice = secureRandom;
  readonly #options: RemoteTableOptions;
  readonly #match: RemoteMatch;
  readonly #outbox = new Outbox();
  readonly #socket: ServerSocket<ServerMessage>;
  readonly #closing = new AbortController();
  readonly #listeners = new Set<(frame: Frame) => void>();
  /** Only for a person's seat. */
  readonly #keeper: SeatKeeper | undefined;
  #frame: Frame;
  #seatToken: SeatToken | undefined;
  #writes: Promise<unknown> = Promise.resolve();
  /** The download of the record, unless the last one failed. */
  #download: Promise<Result<Download>> | undefined;
  #savedAs: string | undefined;
  #rematch: Promise<RemoteTable> | undefined;
  #isRematchListed = false;

  constructor(options: RemoteTableOptions) {
    const { game, address, info, seatToken, platform, isLate } = options;
    this.#options = options;
    this.game = game;
    this.#seatToken = seatToken;
    this.#keeper =
      seatToken && !seatToken.bot ? new SeatKeeper(options.device, options, seatToken) : undefined;
    this.#match = new RemoteMatch(game, info, seatToken?.seat ?? null, isLate);
    this.#frame = this.#draw();
    this.#socket = new ServerSocket(address.server + pathOf(address), platform, {
      token: () => seatToken?.token,
      visibilityChanged: (visible) => this.#socket.send({ type: "visibility", visible }),
      receive: (message) => this.#receive(message),
      toRepeat: () => this.#outbox.toRepeat,
      dropped: () => {
        if (this.#match.online.connection !== "open") return;
        this.#match.change({ connection: "reconnecting" });
        this.#match.pauseClock();
        this.#show();
      },
    });
  }

  get frame(): Frame {
    return this.#frame;
  }

  get savedAs(): string | undefined {
    return this.#savedAs;
  }

  subscribe(listener: (frame: Frame) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits for the server's answer to the join. The frame then holds every event so far. */
  async begin(): Promise<Result> {
    await this.until(() => this.#match.online.connection !== "reconnecting", TIMEOUT_MS);
    const { connection, error = "The server did not open a socket to the match." } = this.#match.online;
    this.#match.rewind();
    this.#show();
    return connection === "open" ? done : refuse("socket", error);
  }

  async move(text: string): Promise<Result> {
    return this.#move(text);
  }

  /** Lets a program play this seat, from the server's own messages. The match must have started. */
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
    // If it is the game that failed, the server has to see that, and end the match.
    if (!parsed.ok && parsed.code !== "game") return parsed;
    this.#post({
      type: "move",
      step,
      move: parsed.ok ? this.game.rules.format(situation, parsed.value) : text,
    });
    return done;
  }

  keepDraft(text: string): void {
    if (!this.#seatToken || !this.#frame.isMyTurn) return;
    this.#seatToken = { ...this.#seatToken, draft: { step: this.#frame.step, text } };
    const [{ device, address }, seatToken] = [this.#options, this.#seatToken];
    this.#writes = this.#writes.then(() => writeSeatToken(device, address, seatToken));
    this.#show();
  }

  showView(): void {
    // Nobody shares the screen at an online table.
  }

  async resign(): Promise<Result> {
    return this.#giveUp({ type: "resign" });
  }

  async hint(): Promise<Result<Hint>> {
    return refuse("hint", "Hints are for games against the computer.");
  }

  async save(): Promise<void> {
    if (this.#frame.outcome && this.#seatToken && !isClosed(this.#frame))
      await waitAtMost(CLOSE_MS, this.#fetchRecord());
    await Promise.all([this.#writes, this.#keeper?.stored]);
  }

  async finished(): Promise<Result<Match>> {
    if (!this.#frame.outcome) return refuse("unfinished", "The match has not ended yet.");
    const download = await this.#fetchRecord();
    return download.ok ? ok(download.value.match) : download;
  }

  rematch(): Promise<RemoteTable> {
    if (this.#seatToken && this.#match.online.rematchId === undefined) this.#post({ type: "rematch" });
    this.#rematch ??= this.#openRematch();
    return this.#rematch;
  }

  withdrawRematch(): void {
    if (this.#seatToken) this.#post({ type: "rematch", wanted: false });
  }

  /** In the waiting room: has one of the server's own levels take the next seat. */
  addComputer(level: string): Promise<Result> {
    const { address } = this.#options;
    return send(address.server, `${pathOf(address)}/computers`, { body: { level } });
  }

  async cancel(): Promise<Result> {
    const cancelled = await cancelInvitation(this.#options.device, this.#options.address);
    if (cancelled.ok) this.#match.change({ error: "The link is cancelled." });
    return cancelled;
  }

  async close(): Promise<void> {
    const isOpen = (): boolean => this.#match.online.connection === "open";
    await Promise.all([
      this.until(() => !isOpen() || this.#outbox.unacknowledged.length === 0, CLOSE_MS),
      this.save(),
    ]);
    this.#end();
    await this.save();
  }

  #fetchRecord(): Promise<Result<Download>> {
    const { device, address, seatToken } = this.#options;
    this.#download ??= downloadRecord(device, address, seatToken).then((download) => {
      if (download.ok) {
        this.#savedAs = download.value.savedAs;
        this.#show();
      } else this.#download = undefined;
      return download;
    });
    return this.#download;
  }

  async #openRematch(): Promise<RemoteTable> {
    await this.until(() => this.#match.online.rematchId !== undefined);
    const { device, address, info } = this.#options;
    const id = this.#match.online.rematchId as string;
    const [nextAddress, seatToken] = [{ ...address, id }, this.#seatToken && inRematch(this.#seatToken)];
    if (seatToken) await writeSeatToken(device, nextAddress, seatToken);
    const next = new RemoteTable({
      ...this.#options,
      address: nextAddress,
      seatToken,
      info: { ...info, id, url: info.url.replace(address.id, id), series: this.#frame.series },
    });
    // If the new table cannot connect at once, it keeps trying, and its frames say so.
    await next.begin();
    this.#isRematchListed = Boolean(next.#keeper?.hasListed);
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
      this.#outbox.receive(message);
      hasChanged = this.#match.receive(message);
    } catch (error) {
      this.#match.change({ error: `The server sent a message that makes no sense (${messageOf(error)}).` });
      this.#end();
      return;
    }
    if (message.type === "error" && FATAL.includes(message.code)) this.#end();
    else if (hasChanged) this.#show();
    if (message.type === "end" && this.#seatToken)
      void retrying(() => this.#fetchRecord(), this.#closing.signal);
  }

  #end(): void {
    this.#socket.close();
    this.#closing.abort();
    this.#match.change({ connection: "closed" });
    this.#show();
  }

  /** Resolves when a frame finds the condition true, or when the time is up. */
  until(condition: (frame: Frame) => boolean, timeoutMs?: number): Promise<void> {
    return until(this, () => condition(this.#frame), timeoutMs);
  }

  #show(): void {
    this.#frame = this.#draw();
    // A seat stays listed until the record is saved and any rematch that was asked for is listed too.
    const mayHaveRematch = this.#outbox.wantsRematch !== undefined && !this.#isRematchListed;
    this.#keeper?.update(
      this.#frame,
      this.#outbox.unacknowledged,
      this.#savedAs !== undefined && !mayHaveRematch,
    );
    for (const listener of this.#listeners) listener(this.#frame);
  }

  #draw(): Frame {
    const frame = this.#match.draw(this.#outbox);
    const draft = this.#seatToken?.draft;
    return draft?.step === frame.step && frame.isMyTurn ? { ...frame, draft: draft.text } : frame;
  }
}
