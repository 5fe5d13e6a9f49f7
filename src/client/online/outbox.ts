import type { ClientMessage, ServerMessage } from "../../protocol/messages.ts";
import { isRetryable } from "./match-socket.ts";

type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;

/** The messages that a seat has sent, kept for as long as they may have to be sent again. */
export class Outbox {
  #move: MessageOf<"move"> | undefined;
  #isMoveAcknowledged = false;
  #hasResigned = false;
  #resignation: ClientMessage | undefined;
  /** The server drops a request with its socket, so the latest is repeated after every rejoin. */
  #rematch: MessageOf<"rematch"> | undefined;

  /** The move and the resignation that the server has yet to store. */
  get unacknowledged(): ClientMessage[] {
    const move = this.#isMoveAcknowledged ? undefined : this.#move;
    return [move, this.#resignation].filter((message) => message !== undefined);
  }

  get toRepeat(): ClientMessage[] {
    return this.#rematch ? [...this.unacknowledged, this.#rematch] : this.unacknowledged;
  }

  /** `undefined` if this table has said neither. */
  get wantsRematch(): boolean | undefined {
    return this.#rematch && this.#rematch.wanted !== false;
  }

  get hasResigned(): boolean {
    return this.#hasResigned;
  }

  moveAt(step: number): string | undefined {
    return this.#move?.step === step ? this.#move.move : undefined;
  }

  add(message: ClientMessage): void {
    if (message.type === "move") [this.#move, this.#isMoveAcknowledged] = [message, false];
    else if (message.type === "resign") [this.#resignation, this.#hasResigned] = [message, true];
    else if (message.type === "rematch") this.#rematch = message;
  }

  receive(message: ServerMessage): void {
    if (message.type === "ack" && message.step === this.#move?.step) this.#isMoveAcknowledged = true;
    // After a rejoin the server says which moves it has. One that was restored from a backup may lack this one.
    else if (message.type === "start" && this.#isMoveAcknowledged) this.#move = undefined;
    else if (message.type === "end") this.#move = this.#resignation = undefined;
    else if (message.type === "error" && !isRetryable(message)) {
      if (message.code === "out") this.#resignation = undefined;
      else if (message.step === this.#move?.step) this.#move = undefined;
    }
  }
}
