/** One socket at a tournament. Clients only receive updates on it; they act through the HTTP routes. */
import { type Refusal, refuse } from "../../core/result.ts";
import { parseMessage } from "../../protocol/requests.ts";
import type { EntrantId } from "../../tournaments/types.ts";
import { hashToken } from "../secrets.ts";
import { charge, dismiss, type SocketHandler, type Transport } from "../sockets/transport.ts";
import type { Snapshot } from "./info.ts";

const WRONG_TOKEN = refuse("token", "That token is for no player of this tournament.");

/** One `join` message. A socket sends another when its watcher has become a player, or its page is hidden or shown. */
export interface Join {
  /** The hash of its token, if it has one. */
  readonly key: string | undefined;
  /** False while its page is in the background, or its screen is dark. */
  readonly isVisible: boolean;
}

interface Hooks {
  joining(join: Join): void;
  closed(): void;
}

export class LobbyConnection implements SocketHandler {
  hasJoined = false;
  /** The entrant whom it shows as present. */
  present: EntrantId | undefined;
  #entrant: EntrantId | undefined;
  /** The link, as this client reaches the server. */
  readonly url: string;
  readonly #transport: Transport;
  readonly #hooks: Hooks;
  /** The last `entrant` message sent, and the part of it whose changes must be sent at once. */
  #sent = { whole: "", urgent: "" };

  constructor(url: string, transport: Transport, hooks: Hooks) {
    this.url = url;
    this.#transport = transport;
    this.#hooks = hooks;
  }

  receive(text: string): void {
    const { writer } = this.#transport;
    const message = parseMessage(text);
    const refusal = charge(this.#transport, message);
    if (refusal) this.dismiss(refusal);
    else if (message.ok && message.value.type === "join")
      this.#hooks.joining({
        key: message.value.token ? hashToken(message.value.token) : undefined,
        isVisible: message.value.visible ?? true,
      });
    else if (message.ok && message.value.type === "ping") writer.send({ type: "pong" });
    else
      writer.send({
        type: "error",
        code: "invalid",
        message: "A tournament's socket takes only join and ping.",
      });
  }

  /** Answers a `join`, given a snapshot that was read after it came. */
  identify(join: Join, { stored }: Snapshot): void {
    const entrant = stored.state.entrants.findIndex(({ key }) => key === join.key);
    if (join.key !== undefined && entrant < 0) {
      this.dismiss(WRONG_TOKEN);
      return;
    }
    this.hasJoined = true;
    this.#entrant = entrant < 0 ? undefined : entrant;
    this.present = join.isVisible ? this.#entrant : undefined;
    if (join.key !== undefined) this.#transport.quota?.addPlayer(join.key);
    this.#sent = { whole: "", urgent: "" };
  }

  /** Sends the standings if they are given, and this entrant's own news if it has any that is due. */
  update(snapshot: Snapshot, standings?: Buffer): void {
    const { writer } = this.#transport;
    const own = this.#entrant === undefined ? undefined : snapshot.entrant(this.#entrant);
    const urgent = `${own?.status} ${own?.match?.id} ${own?.nextOpponent}`;
    if (own && (standings || urgent !== this.#sent.urgent)) {
      const whole = JSON.stringify(own);
      if (whole !== this.#sent.whole) writer.queue(own);
      this.#sent = { whole, urgent };
    }
    if (standings) writer.queue(standings);
    writer.flush();
  }

  dismiss(refusal: Refusal): void {
    dismiss(this.#transport, refusal);
  }

  close(): void {
    this.#hooks.closed();
  }
}
