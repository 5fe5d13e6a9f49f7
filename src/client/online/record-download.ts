import type { Match } from "../../core/match.ts";
import { messageOf, type Result } from "../../core/result.ts";
import { readMatch } from "../../games/read-match.ts";
import type { Address } from "../../protocol/link.ts";
import type { Device } from "../device.ts";
import { addFinishedMatch } from "../history/saved.ts";
import { fetchText, pathOf } from "./api.ts";
import type { SeatToken } from "./seat-tokens.ts";

/** As short as a local match's id, and the same each time, so that a match is kept once. */
const ID_LENGTH = 8;

/** The record of a finished online match, which joins its players' own histories. */
export class RecordDownload {
  savedAs: string | undefined;
  readonly #device: Device;
  readonly #address: Address;
  readonly #seatToken: SeatToken | undefined;
  #fetched: Promise<Result<Match>> | undefined;

  /** A spectator has no seat, and keeps nothing. */
  constructor(device: Device, address: Address, seatToken: SeatToken | undefined) {
    this.#device = device;
    this.#address = address;
    this.#seatToken = seatToken;
  }

  /** Fetches and keeps it once. After a failure, the next call tries again. */
  get(): Promise<Result<Match>> {
    this.#fetched ??= this.#fetch().then((match) => {
      if (!match.ok) this.#fetched = undefined;
      return match;
    });
    return this.#fetched;
  }

  async #fetch(): Promise<Result<Match>> {
    const text = await fetchText(this.#address.server, `${pathOf(this.#address)}/record`);
    const match = text.ok ? readMatch(text.value) : text;
    if (!match.ok || !this.#seatToken || !this.#device.saves) return match;
    const id = this.#address.id.slice(0, ID_LENGTH);
    try {
      await addFinishedMatch(this.#device.store, match.value, {
        id,
        ownSeat: this.#seatToken.seat,
        startedAt: this.#seatToken.startedAt,
        updatedAt: Date.now(),
      });
      this.savedAs = id;
    } catch (error) {
      this.#device.warn(`${messageOf(error)} The match is not in your history.`);
    }
    return match;
  }
}
