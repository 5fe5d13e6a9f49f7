import { secureHex } from "../../core/random.ts";
import { messageOf } from "../../core/result.ts";
import type { Device } from "../device.ts";
import { type Code, isSameCode, mergeVersions, type Version, versionsShape } from "./versions.ts";

/** A version takes edits for this long, so that a lesson's work can be got back after a mishap. */
const VERSION_MS = 10 * 60_000;

/** One game's versions, which are saved as they are typed. */
export class Drafts {
  /** The newest first. It is replaced at each change. */
  versions: readonly Version[] = [];
  readonly #device: Device;
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  /** The version that takes this tab's edits. */
  #open: { readonly id: string; readonly since: number } | undefined;
  #stored: readonly Version[] = this.versions;
  #isQueued = false;

  constructor(device: Device, game: string) {
    this.#device = device;
    this.#key = `workshop:${game}`;
  }

  get isSaved(): boolean {
    return this.versions === this.#stored;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Makes the code the draft. */
  edit(code: Code): Promise<void> {
    const [draft] = this.versions;
    if (draft && isSameCode(draft, code)) return Promise.resolve();
    const now = Date.now();
    const isOpen = draft?.id === this.#open?.id && draft?.language === code.language;
    if (!this.#open || !isOpen || now - this.#open.since > VERSION_MS)
      this.#open = { id: secureHex(8), since: now };
    // Another device's clock may be ahead of this one's.
    const savedAt = Math.max(now, (draft?.savedAt ?? 0) + 1);
    const { language, text } = code;
    this.versions = mergeVersions([{ language, text, id: this.#open.id, savedAt }], this.versions);
    this.#changed();
    return this.sync();
  }

  /** Keeps the draft as it is. The next edit begins a new version. */
  keep(): void {
    this.#open = undefined;
  }

  /** Stores this tab's versions, and takes in those of other tabs and devices. A failure is warned of. */
  async sync(): Promise<void> {
    if (this.#isQueued) return;
    this.#isQueued = true;
    const { store, warn } = this.#device;
    await this.#device
      .exclusively(async () => {
        this.#isQueued = false;
        const stored = versionsShape.safeParse(await store.read(this.#key)).data ?? [];
        const merged = mergeVersions(this.versions, stored);
        this.versions = merged;
        if (JSON.stringify(merged) !== JSON.stringify(stored)) await store.write(this.#key, merged);
        this.#stored = merged;
      })
      .catch((error) => warn(`${messageOf(error)} Your code is not being saved, so download it.`));
    this.#changed();
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
