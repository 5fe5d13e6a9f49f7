import type { ClientMessage, ServerMessage } from "../../protocol/messages.ts";
import { isRetryable } from "./match-socket.ts";

type Move = Extract<ClientMessage, { type: "move" }>;

/** The messages that a seat has sent, kept until the server has acknowledged or refused them. */
export class Outbox {
  #move: Move | undefined;
  #movedAt: number | undefined;
  #hasResigned = false;
  #resignation: ClientMessage | undefined;
  #rematchRequest: ClientMessage | undefined;

  get unacknowledged(): ClientMessage[] {
    return [this.#move, this.#resignation, this.#rematchRequest].filter((message) => message !== undefined);
  }

  hasMoved(step: number): boolean {
    return this.#hasResigned || this.#movedAt === step;
  }

  add(message: ClientMessage): void {
    if (message.type === "move") [this.#move, this.#movedAt] = [message, message.step];
    else if (message.type === "resign") [this.#resignation, this.#hasResigned] = [message, true];
    else this.#rematchRequest = message;
  }

  receive(message: ServerMessage, seat: number | null): void {
    if (message.type === "ack" && message.step === this.#move?.step) this.#move = undefined;
    else if (message.type === "start" && !this.#move) this.#movedAt = undefined;
    else if (message.type === "end") this.#move = this.#resignation = undefined;
    else if (message.type === "rematch" && message.wanted.includes(seat as number))
      this.#rematchRequest = undefined;
    else if (message.type === "error" && !isRetryable(message)) {
      if (message.code === "out") this.#resignation = undefined;
      else if (message.step === this.#move?.step) this.#move = this.#movedAt = undefined;
    }
  }
}
