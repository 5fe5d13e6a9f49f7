/** The record of a finished online match, which joins its players' own histories. */
import type { Match } from "../../core/match.ts";
import { readMatch } from "../../core/read-match.ts";
import { messageOf, ok, type Result } from "../../core/result.ts";
import type { Address } from "../../protocol/link.ts";
import type { Device } from "../device.ts";
import { addFinishedMatch } from "../history/saved.ts";
import { fetchText, isTemporary, pathOf, TIMEOUT_MS } from "./api.ts";
import type { SeatToken } from "./seat-tokens.ts";

/** As short as a local match's id, and the same each time, so that a match is kept once. */
const ID_LENGTH = 8;
const RETRY_MS = { first: 500, most: 30_000 };

export interface Download {
  readonly match: Match;
  /** Its id in this device's history, if it was saved there. */
  readonly savedAs?: string;
}

function historyIdOf({ id }: Address): string {
  return id.slice(0, ID_LENGTH);
}

export function isInHistory({ store }: Device, address: Address): Promise<boolean> {
  return store.load(historyIdOf(address)).then(Boolean, () => false);
}

/** A spectator has no seat, and saves nothing. */
export async function downloadRecord(
  device: Device,
  address: Address,
  seatToken: Pick<SeatToken, "seat" | "startedAt"> | undefined,
  signal?: AbortSignal,
): Promise<Result<Download>> {
  const text = await fetchText(address.server, `${pathOf(address)}/record`, { signal });
  const match = text.ok ? readMatch(device.games, text.value) : text;
  if (!match.ok) return match;
  if (!seatToken || !device.saves) return ok({ match: match.value });
  const { seat: ownSeat, startedAt } = seatToken;
  const id = historyIdOf(address);
  try {
    await addFinishedMatch(device.store, match.value, { id, ownSeat, startedAt, updatedAt: Date.now() });
    return ok({ match: match.value, savedAs: id });
  } catch (error) {
    device.warn(`${messageOf(error)} The match is not in your history yet.`);
    return ok({ match: match.value });
  }
}

/** One download for an open table, which tries again until it succeeds or is stopped. */
export class RecordDownload {
  readonly #download: (signal: AbortSignal) => Promise<Result<Download>>;
  readonly #onDone: (download: Download) => void;
  #attempt: Promise<Result<Download>> | undefined;
  #request: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = RETRY_MS.first;
  #isStopped = false;

  constructor(
    download: (signal: AbortSignal) => Promise<Result<Download>>,
    onDone: (download: Download) => void,
  ) {
    this.#download = download;
    this.#onDone = onDone;
  }

  /** The result of the attempt in progress, or of a new one if the last has failed. */
  get(): Promise<Result<Download>> {
    this.#attempt ??= this.#try();
    return this.#attempt;
  }

  /** Abandons the request in progress, and makes no more by itself. */
  stop(): void {
    this.#isStopped = true;
    this.#request?.abort();
    clearTimeout(this.#timer);
  }

  async #try(): Promise<Result<Download>> {
    const request = new AbortController();
    this.#request = request;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => request.abort(), TIMEOUT_MS);
    const result = await this.#download(request.signal);
    clearTimeout(this.#timer);
    if (result.ok) this.#onDone(result.value);
    else {
      this.#attempt = undefined;
      const mayPass = isTemporary(result) || result.code === "internal";
      if (mayPass && !this.#isStopped) this.#timer = setTimeout(() => this.get(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
    }
    return result;
  }
}
