/**
 * A sync merges every parcel that is new to this device, and then sends every item that is in no parcel. So whatever
 * the server loses, even the whole link, the next sync puts back. It may be cut short anywhere, or run twice at once.
 */
import { messageOf, ok, Refused, type Result, refuse, unwrap } from "../../core/result.ts";
import type { PlayerId } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { loadRoster } from "../players/matches.ts";
import { isSameName, nameOf, ownerName } from "../players/roster.ts";
import { NO_NAME } from "../setup/default-names.ts";
import { describeSyncRefusal, NOT_LINKED, PARTLY_READ, type SyncReport } from "../wording/link.ts";
import { contentsOf, pack, unpack } from "./packing.ts";
import { fingerprintsOf, formatParcel, parseParcel, select } from "./parcel.ts";
import { type ParcelIndex, readerOf, readIndex, toDiscard, toRepack, writeIndex } from "./parcel-index.ts";
import { datePreferences } from "./preferences.ts";
import { dateRatings } from "./rating-edits.ts";
import { RemoteLink, type StoredParcel } from "./remote-link.ts";
import { readLink, type StoredLink, updateStatus } from "./stored-link.ts";

/** How often to list the parcels, when other devices keep replacing them before they are read. */
const MOST_LISTINGS = 3;

class Sync {
  readonly #device: Device;
  readonly #link: StoredLink;
  readonly #remote: RemoteLink;
  readonly #received = new Set<string>();
  /** The owners of the devices that were heard from. */
  readonly #owners = new Set<PlayerId>();
  #sent = 0;
  #stored: StoredParcel[] = [];
  #index: ParcelIndex = new Map();

  constructor(device: Device, link: StoredLink) {
    this.#device = device;
    this.#link = link;
    this.#remote = new RemoteLink(link);
  }

  async run(): Promise<SyncReport> {
    const device = this.#device;
    // Changes are dated even while the server is away.
    await device.exclusively(async () => {
      await datePreferences(device);
      await dateRatings(device, device.ratings(this.#link.ratingFile));
    });
    for (let count = 0; count < MOST_LISTINGS; count++) if (await this.#receive()) break;
    await this.#send();
    const isPartial = [...this.#index.values()].some(({ partialFor }) => partialFor !== undefined);
    const [received, warning] = [this.#received.size, isPartial ? PARTLY_READ : undefined];
    return { received, sent: this.#sent, warning, owners: await this.#differingOwners() };
  }

  async #differingOwners(): Promise<SyncReport["owners"]> {
    const roster = await loadRoster(this.#device);
    const here = ownerName(roster);
    const names = [...this.#owners].map((id) => nameOf(roster, id, here));
    const there = names.find((name) => name !== NO_NAME && !isSameName(name, here));
    return there === undefined ? undefined : { here, there };
  }

  /** Opens the link again if the server has lost it, or let it expire. */
  async #list(): Promise<StoredParcel[]> {
    const listed = await this.#remote.list();
    if (listed.ok || listed.code !== "unknown") return unwrap(listed);
    unwrap(await this.#remote.open(this.#device));
    return unwrap(await this.#remote.list());
  }

  /** Returns whether every listed parcel was still there to be read. */
  async #receive(): Promise<boolean> {
    const device = this.#device;
    this.#stored = await this.#list();
    this.#index = await readIndex(device, this.#stored);
    for (const stored of this.#stored.filter(({ id, isWhole }) => isWhole && !this.#index.has(id))) {
      const read = await this.#remote.read(stored);
      if (!read.ok && read.code === "unknown") return false;
      const text = unwrap(read) ?? "";
      const { parcel, isPartial } = parseParcel(device.games, text);
      for (const id of await unpack(device, this.#link, parcel)) this.#received.add(id);
      if (parcel.players) this.#owners.add(parcel.players.owner);
      const partialFor = isPartial ? readerOf(device) : undefined;
      this.#index.set(stored.id, { fingerprints: fingerprintsOf(parcel), length: text.length, partialFor });
      await writeIndex(device, this.#index);
    }
    return true;
  }

  /** A parcel is removed only once all that is current in it has been sent in another. */
  async #send(): Promise<void> {
    const [device, index] = [this.#device, this.#index];
    const contents = await contentsOf(device, this.#link);
    const current = fingerprintsOf(contents);
    const notHeld = () => {
      const held = new Set([...index.values()].flatMap(({ fingerprints }) => fingerprints));
      return select(contents, (fingerprint) => !held.has(fingerprint));
    };
    this.#sent = notHeld().matches.length;
    const repacked = toRepack(this.#stored, index, current);
    for (const { id } of repacked) index.delete(id);
    for await (const parcel of pack(device, contents, notHeld())) {
      const text = formatParcel(device.games, parcel);
      const stored = unwrap(await this.#remote.add(text));
      this.#stored.unshift(stored);
      index.set(stored.id, { fingerprints: fingerprintsOf(parcel), length: text.length, isOwn: true });
      await writeIndex(device, index);
    }
    for (const stored of [...repacked, ...toDiscard(this.#stored, index, current)])
      unwrap(await this.#remote.remove(stored));
  }
}

/** Fetches and sends what is new, and stores how that went. It never throws. */
export async function syncLink(device: Device): Promise<Result<SyncReport>> {
  const link = await readLink(device);
  if (!link) return refuse("link", NOT_LINKED);
  try {
    const report = await new Sync(device, link).run();
    await updateStatus(device, { syncedAt: Date.now(), problem: report.warning });
    return ok(report);
  } catch (error) {
    const code = error instanceof Refused ? error.code : "internal";
    const problem = describeSyncRefusal(
      { code, message: messageOf(error) },
      device.askPassword !== undefined,
    );
    await updateStatus(device, { problem });
    return refuse(code, problem);
  }
}
