import type { ClientMessage, Decision, ServerMessage } from "../../protocol/messages.ts";
import { isTemporary } from "./retry.ts";

type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;

/** The messages that a seat has sent, kept for as long as they may have to be sent again. */
export class Outbox {
  #move: MessageOf<"move"> | undefined;
  #isMoveAcknowledged = false;
  #hasResigned = false;
  #resignation: MessageOf<"resign"> | undefined;
  /** The server forgets a request for a rematch when the socket closes, so it is repeated after every rejoin. */
  #rematch: MessageOf<"rematch"> | undefined;

  /** The move and the resignation that the server has yet to store. */
  get unacknowledged(): Decision[] {
    const move = this.#isMoveAcknowledged ? undefined : this.#move;
    return [move, this.#resignation].filter((message) => message !== undefined);
  }

  get toRepeat(): ClientMessage[] {
    return this.#rematch ? [...this.unacknowledged, this.#rematch] : this.unacknowledged;
  }

  /** `undefined` until the player has asked for a rematch or withdrawn the request. */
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
    // After a rejoin, trust the server's account of the move: a server restored from a backup may have lost it.
    else if (message.type === "start" && this.#isMoveAcknowledged) this.#move = undefined;
    else if (message.type === "end") this.#move = this.#resignation = undefined;
    else if (message.type === "error" && !isTemporary(message)) {
      if (message.code === "out") this.#resignation = undefined;
      else if (message.step === this.#move?.step) this.#move = undefined;
    }
  }
}
