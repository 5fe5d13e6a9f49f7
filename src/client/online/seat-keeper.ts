/** Stores what a person's table knows, for when it has closed: its line in the list, the moves seen, and those unsent. */
import type { Decision } from "../../protocol/messages.ts";
import type { Device } from "../device.ts";
import { audienceOf, type Frame } from "../table.ts";
import { latestMoves } from "../wording/match.ts";
import { dropSeat, keepMovesSeen, keepSeat, type OnlineMatch } from "./kept-seats.ts";
import type { SeatToken } from "./seats.ts";
import type { OnlineState } from "./state.ts";
import { keepUnsent } from "./unsent.ts";

/** The moves seen are written whole after each one, so only the latest are kept. */
const MOST_MOVES_KEPT = 500;

export class SeatKeeper {
  readonly #device: Device;
  readonly #match: OnlineMatch;
  readonly #seatToken: SeatToken;
  /** A summary of what was last written of each part. */
  readonly #written = { unsent: "[]", moves: "0", listing: "" };
  #writes: Promise<unknown> = Promise.resolve();

  constructor(device: Device, match: OnlineMatch, seatToken: SeatToken) {
    this.#device = device;
    this.#match = match;
    this.#seatToken = seatToken;
  }

  get hasListed(): boolean {
    return this.#written.listing !== "";
  }

  /** Resolves once every update so far is stored. */
  get stored(): Promise<unknown> {
    return this.#writes;
  }

  /** `isDone` takes the seat off the list. */
  update(frame: Frame, decisions: readonly Decision[], isDone: boolean): void {
    const [device, { address, game, info }, { seat, token }] = [this.#device, this.#match, this.#seatToken];
    const { outcome, history, step, toMove } = frame;
    const { presence, isWaiting, deadline, connection } = frame.online as OnlineState;
    this.#write("unsent", JSON.stringify(decisions), () => keepUnsent(device, address, { token, decisions }));
    const names = presence.flatMap((each) => each?.name ?? []);
    if (names.length === 0) return;
    if (isDone) {
      this.#write("listing", "done", () => dropSeat(device, address));
      return;
    }
    this.#write("moves", `${history.length}`, () => {
      const moves = latestMoves(game, history, MOST_MOVES_KEPT, audienceOf(frame));
      return keepMovesSeen(device, address, moves.map(({ text }) => text).reverse());
    });
    const status = outcome ? "ended" : isWaiting ? "waiting" : "playing";
    const hasUnsent = (connection !== "open" && decisions.length > 0) || undefined;
    this.#write("listing", `${status} ${names.length} ${step} ${toMove} ${deadline} ${hasUnsent}`, () => {
      const timeMs = deadline === undefined ? undefined : deadline - Date.now();
      const latest = { ...info, names, status, step, toMove, timeMs } as const;
      return keepSeat(device, { address, game, info: latest }, seat, hasUnsent);
    });
  }

  #write(part: "unsent" | "moves" | "listing", summary: string, write: () => Promise<void>): void {
    if (this.#written[part] === summary) return;
    this.#written[part] = summary;
    this.#writes = Promise.all([this.#writes, write()]);
  }
}
