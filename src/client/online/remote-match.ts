/** An online match as one seat knows it, built up from the server's messages. */
import type { Game } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { type Outcome, type StartMessage, seriesAfter } from "../../core/protocol.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import { type ErrorMessage, type MatchInfo, type ServerMessage, viewAfter } from "../../protocol/messages.ts";
import type { Frame } from "../table.ts";
import type { Outbox } from "./outbox.ts";
import { isTemporary } from "./retry.ts";
import type { OnlineState } from "./state.ts";

/** Errors that come from a race, and are not shown because the next frame explains what happened. */
const NOT_SHOWN = ["ended", "out", "join"];
const OVERTAKEN =
  "Your move here was not played: the match had moved on, perhaps on another device of yours.";

type StateMessage = Extract<ServerMessage, { type: "turn" | "update" | "end" }>;

export class RemoteMatch {
  readonly #config: unknown;
  readonly #seat: Seat | null;
  readonly #series: readonly number[];
  online: OnlineState;
  /** The server's `start` message, once the match has started. */
  start: StartMessage | undefined;
  #latest: StateMessage | undefined;
  #eventsTaken = 0;
  #view: unknown;
  #step = 0;
  /** This seat's move in this step, as the server last reported it. */
  #moved: string | undefined;
  #isClockWaiting = false;
  #toMove: readonly Seat[] = [];
  #outcome: Outcome | undefined;
  #history: GameTypes["event"][] = [];
  #eventsShown = 0;
  /** After a `start`, the next message holds every event so far, and so some that are known already. */
  #isCatchingUp = false;
  /** Set from the refusal of a stale move until the next step. It outlasts the catching up that follows a reconnection. */
  #isOvertaken = false;

  constructor(game: Game, info: MatchInfo, seat: Seat | null, isLate: boolean) {
    this.#config = info.config;
    this.#seat = seat;
    this.#series = info.series ?? range(info.seats).map(() => 0);
    this.#view = game.rules.view(game.rules.start(info.config, info.seats), seat);
    const presence = range(info.seats).map(() => null);
    const { url: link, clockMs, tournament } = info;
    this.online = {
      link,
      tournament,
      clockMs,
      presence,
      isWaiting: true,
      connection: "reconnecting",
      rematch: [],
      isLate,
    };
  }

  change(changes: Partial<OnlineState>): void {
    this.online = { ...this.online, ...changes };
  }

  /** The server does not count an outage. It says what is left when it is back. */
  pauseClock(): void {
    const { deadline } = this.online;
    if (deadline !== undefined)
      this.change({ deadline: undefined, waitingClockMs: Math.max(1, deadline - Date.now()) });
  }

  /** Returns whether there is anything new to draw. */
  receive(message: ServerMessage): boolean {
    switch (message.type) {
      case "start":
        this.start = message;
        this.#isCatchingUp = true;
        this.#isClockWaiting = false;
        // If anybody still wants a rematch, the server will say so again.
        this.change({ rematch: [] });
        return false;
      case "turn":
      case "update":
      case "end":
        this.#receiveState(message);
        return true;
      case "presence":
        if (this.online.connection !== "open") this.change({ connection: "open", error: undefined });
        this.change({ presence: message.seats });
        return true;
      case "rematch":
        this.change({ rematch: message.wanted, rematchId: message.id, error: undefined });
        return true;
      case "clock":
        this.#isClockWaiting = !message.running;
        this.#setClock(message.timeMs);
        return true;
      case "error":
        this.#receiveError(message);
        return true;
      default:
        return false;
    }
  }

  /** The frame shows what the seat has decided, even if the server does not have it yet. */
  draw(outbox: Outbox): Frame {
    const [seat, outcome] = [this.#seat, this.#outcome];
    const waitingMove = outcome ? undefined : (outbox.moveAt(this.#step) ?? this.#moved);
    const wantsRematch = outbox.wantsRematch ?? this.online.rematch.includes(seat as Seat);
    const error = this.online.error ?? (this.#isOvertaken ? OVERTAKEN : undefined);
    const online = {
      ...this.online,
      error,
      waitingMove,
      wantsRematch,
      unsent: outbox.unacknowledged.at(-1)?.type,
    };
    const toMove =
      waitingMove !== undefined || outbox.hasResigned
        ? this.#toMove.filter((each) => each !== seat)
        : this.#toMove;
    const events = this.#history.slice(this.#eventsShown);
    this.#eventsShown = this.#history.length;
    return {
      config: this.#config,
      players:
        this.start?.players ??
        online.presence.map((each, index) => ({ name: each?.name ?? `Seat ${index + 1}` })),
      people: seat === null ? [] : [seat],
      seat,
      step: this.#step,
      view: this.#view,
      events,
      history: this.#history,
      toMove,
      isMyTurn: seat !== null && toMove.includes(seat) && online.connection !== "closed",
      outcome,
      series: seriesAfter(this.#series, outcome),
      online,
    };
  }

  /** The server's latest `turn`, `update` or `end`, with the events since the last call and the time left now. */
  takeMessage(): StateMessage {
    const events = this.#history.slice(this.#eventsTaken);
    this.#eventsTaken = this.#history.length;
    const { deadline, waitingClockMs } = this.online;
    return {
      ...(this.#latest as StateMessage),
      view: this.#view,
      changes: undefined,
      events,
      timeMs: waitingClockMs ?? (deadline && Math.max(1, deadline - Date.now())),
    };
  }

  /** Makes the next frame hold every event so far. */
  rewind(): void {
    this.#eventsShown = 0;
  }

  #receiveState(message: StateMessage): void {
    // A server that was restored from a backup may know less than this device does.
    if (this.#isCatchingUp && message.events.length < this.#history.length)
      this.#history = [...message.events];
    for (const event of message.events.slice(this.#isCatchingUp ? this.#history.length : 0))
      this.#history.push(event);
    const isSameStep = message.type === "update" && message.step === this.#step;
    this.#isOvertaken &&= message.type !== "end" && (isSameStep || this.#isCatchingUp);
    this.#isCatchingUp = false;
    this.#latest = message;
    this.#moved = message.moved ?? (isSameStep ? this.#moved : undefined);
    this.#view = viewAfter(this.#view, message);
    if (message.type === "end") {
      const { ranks, reason, error } = message;
      [this.#outcome, this.#toMove] = [{ ranks, reason, ...(error && { error }) }, []];
    } else
      [this.#step, this.#toMove] = [
        message.step,
        message.type === "update" ? message.toMove : [this.#seat as Seat],
      ];
    this.#setClock(message.timeMs);
    this.change({ isWaiting: false, error: undefined });
  }

  #setClock(timeMs: number | undefined): void {
    const isRunning = timeMs !== undefined && !this.#isClockWaiting;
    this.change(
      isRunning
        ? { deadline: Date.now() + timeMs, waitingClockMs: undefined }
        : { deadline: undefined, waitingClockMs: timeMs },
    );
  }

  #receiveError(error: ErrorMessage): void {
    if (NOT_SHOWN.includes(error.code)) return;
    if (error.code === "unavailable") this.pauseClock();
    if (error.code === "stale") this.#isOvertaken = true;
    else this.change({ error: isTemporary(error) ? `${error.message} Trying again.` : error.message });
  }
}
