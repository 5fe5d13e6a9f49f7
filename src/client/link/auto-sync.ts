/** When a linked device syncs by itself. Nothing here loads the code that does it. */
import type { MatchStore } from "../../store/types.ts";

/** How long the store must be quiet after a change, and how often to look for news without one. */
const [QUIET_MS, POLL_MS] = [2_000, 30_000];

/** Runs one sync at a time: when asked, soon after a change, and now and then. */
export class AutoSync {
  readonly #sync: () => Promise<unknown>;
  #last: Promise<unknown> = Promise.resolve();
  #isQueued = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;
  /** Whether the store has changed since the last sync began. */
  #hasChanges = false;
  /** The end of the sync that took the latest changes. */
  #delivery: Promise<unknown> | undefined;

  /** `sync` must not throw. */
  constructor(sync: () => Promise<unknown>) {
    this.#sync = sync;
  }

  /** Resolves at the end of a sync that begins after this call. */
  now(): Promise<unknown> {
    if (this.#isQueued) return this.#last;
    this.#isQueued = true;
    this.#last = this.#last.then(() => {
      if (this.#hasChanges) this.#delivery = this.#last;
      this.#isQueued = false;
      this.#hasChanges = false;
      this.#schedule(POLL_MS);
      return this.#sync();
    });
    return this.#last;
  }

  /** The same store, which has a sync follow its changes. The sync itself must use the original. */
  watch(store: MatchStore): MatchStore {
    const changed = (): void => {
      this.#hasChanges = true;
      this.#schedule(QUIET_MS);
    };
    return {
      ...store,
      save: (...given) => store.save(...given).finally(changed),
      saveAll: (updates) => store.saveAll(updates).finally(changed),
      remove: (id) => store.remove(id).finally(changed),
      write: (key, value) => store.write(key, value).finally(changed),
    };
  }

  /** Sets no more timers, and resolves once a sync has tried to send every change. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await (this.#hasChanges ? this.now() : this.#delivery);
  }

  #schedule(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(() => this.now(), ms);
  }
}
