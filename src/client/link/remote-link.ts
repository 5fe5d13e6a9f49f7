/**
 * A link as its server holds it: a set of parcels, each encrypted and cut into blobs that fit in a request.
 * A blob's name is `<time>_<random>-<index>-<count>`, and the part before the first hyphen is its parcel's id.
 */
import { concatBytes } from "@noble/hashes/utils.js";
import { MAX_LINE_BYTES } from "../../core/limits.ts";
import { range } from "../../core/lists.ts";
import { secureHex } from "../../core/random.ts";
import { done, ok, type Result } from "../../core/result.ts";
import type { DeviceLink } from "../../protocol/device-link.ts";
import { LINK_PATH, type LinkListing } from "../../protocol/device-link.ts";
import type { Device } from "../device.ts";
import { fetchBody, fetchJson, send } from "../online/api.ts";
import { openOnServer } from "../online/open-request.ts";
import { decrypt, encrypt, tokenOf } from "./cipher.ts";

const BLOB_NAME = /^((\d{1,15})_[0-9a-f]+)-\d+-(\d+)$/;

export interface StoredParcel {
  readonly id: string;
  readonly sentAt: number;
  readonly blobs: readonly string[];
  /** False while it is being sent, or if that was cut short. */
  readonly isWhole: boolean;
}

function blobNames(id: string, count: number): string[] {
  return range(count).map((index) => `${id}-${index}-${count}`);
}

/** The latest first. */
function parcelsOf(names: readonly string[]): StoredParcel[] {
  const parcels = new Map<string, StoredParcel>();
  for (const name of names) {
    const [, id, time, count] = BLOB_NAME.exec(name) ?? [];
    if (id === undefined) continue;
    const found = [...(parcels.get(id)?.blobs ?? []), name];
    const isWhole = found.length === Number(count);
    const blobs = isWhole ? blobNames(id, found.length) : found;
    parcels.set(id, { id, sentAt: Number(time), blobs, isWhole });
  }
  return [...parcels.values()].sort((a, b) => b.sentAt - a.sentAt || (a.id < b.id ? 1 : -1));
}

export class RemoteLink {
  readonly #server: string;
  readonly #key: string;
  readonly #token: string;
  /** A parcel that is sent is dated after all that were listed, even if another device's clock is ahead. */
  #latest = 0;

  constructor({ server, key }: DeviceLink) {
    this.#server = server;
    this.#key = key;
    this.#token = tokenOf(key);
  }

  /** Does nothing to a link that is open. The server may ask for its password. */
  open(device: Device): Promise<Result<unknown>> {
    return openOnServer<LinkListing>(device, this.#server, LINK_PATH, "blobs", { token: this.#token });
  }

  /** Deletes all that the link holds, and stops it for good. */
  revoke(): Promise<Result> {
    return send(this.#server, LINK_PATH, { method: "DELETE", token: this.#token });
  }

  async list(): Promise<Result<StoredParcel[]>> {
    const listing = await fetchJson<LinkListing>(this.#server, LINK_PATH, "blobs", { token: this.#token });
    if (!listing.ok) return listing;
    const parcels = parcelsOf([listing.value.blobs].flat());
    this.#latest = parcels[0]?.sentAt ?? 0;
    return ok(parcels);
  }

  /** Its text, or `undefined` if it is damaged. */
  async read({ blobs }: StoredParcel): Promise<Result<string | undefined>> {
    const pieces: Uint8Array[] = [];
    for (const name of blobs) {
      const blob = await fetchBody(this.#server, pathOf(name), (response) => response.arrayBuffer(), {
        token: this.#token,
      });
      if (!blob.ok) return blob;
      pieces.push(new Uint8Array(blob.value));
    }
    return ok(await decrypt(this.#key, concatBytes(...pieces)));
  }

  async add(text: string): Promise<Result<StoredParcel>> {
    const bytes = await encrypt(this.#key, text);
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    const id = `${this.#latest}_${secureHex(6)}`;
    const blobs = blobNames(id, Math.ceil(bytes.length / MAX_LINE_BYTES));
    for (const [index, name] of blobs.entries()) {
      const body = bytes.subarray(index * MAX_LINE_BYTES, (index + 1) * MAX_LINE_BYTES);
      const sent = await send(this.#server, pathOf(name), { method: "PUT", body, token: this.#token });
      if (sent.ok) continue;
      // Half a parcel would hold on to the last of the link's room.
      if (sent.code === "quota") await this.remove({ blobs: blobs.slice(0, index) });
      return sent;
    }
    return ok({ id, sentAt: this.#latest, blobs, isWhole: true });
  }

  async remove({ blobs }: Pick<StoredParcel, "blobs">): Promise<Result> {
    for (const name of blobs) {
      const removed = await send(this.#server, pathOf(name), { method: "DELETE", token: this.#token });
      if (!removed.ok) return removed;
    }
    return done;
  }
}

function pathOf(blob: string): string {
  return `${LINK_PATH}/blobs/${blob}`;
}
