/** The active key bindings, in layers. */
import type { Answer } from "../../client/actions/action.ts";

export interface Binding {
  /** Key names in lower case. The key line shows the first that no other binding takes. */
  readonly keys: readonly string[];
  /** For keys that are too many to list, such as typed text. */
  accepts?(key: string): boolean;
  /** Shown in place of the keys. */
  readonly shown?: string;
  /** A word or two. Without it, the binding works but is never listed. */
  readonly label?: string;
  /** The longer form, for the help. */
  readonly help?: string;
  /** `pinned` is always in the key line, however narrow the window; `help` is listed only in the help. */
  readonly place?: "pinned" | "help";
  /** A refusal is shown to the person. */
  run(key: string): Answer | Promise<Answer>;
  /** Handles typed characters instead of `run`. It gets all queued ones at once, so a long paste is quick. */
  write?(text: string): Answer;
}

/** The layers in order of priority. A popup blocks all keys from the layers below it. */
const LAYERS = ["popup", "game", "screen", "page"] as const;
export type Layer = (typeof LAYERS)[number];

export interface ListedBinding extends Pick<Binding, "place"> {
  readonly keys: readonly string[];
  readonly label: string;
  readonly help: string;
}

/** When a screen opens unasked, keys are dropped until typing pauses for `quiet`, or until `most` has passed. */
const TYPED_AHEAD_MS = { quiet: 400, most: 1500 };

function matches(binding: Binding, key: string): boolean {
  return binding.keys.includes(key.toLowerCase()) || (binding.accepts?.(key) ?? false);
}

export class Keyboard {
  readonly #sets = new Set<{ layer: Layer; bindings: readonly Binding[] }>();
  readonly #pending: Promise<unknown>[] = [];
  #dropping = { until: 0, atMost: 0 };

  /** Adds bindings, and returns a function that removes them. */
  bind(layer: Layer, bindings: readonly Binding[]): () => void {
    const set = { layer, bindings };
    this.#sets.add(set);
    return () => this.#sets.delete(set);
  }

  get hasPopup(): boolean {
    return this.#inLayer("popup").length > 0;
  }

  find(key: string): Binding | undefined {
    return this.#active().find((binding) => matches(binding, key));
  }

  /** The active bindings that have a label, for the key line and the help. */
  list(): ListedBinding[] {
    const active = this.#active();
    return active.flatMap((binding) => {
      const { label, help = label, shown, place } = binding;
      const free = binding.keys.filter((key) => active.find((each) => matches(each, key)) === binding);
      const keys = shown ? [shown] : free;
      return label && help && keys.length > 0 ? [{ keys, label, help, place }] : [];
    });
  }

  /** Call it when the screen changes by itself, so that keys meant for the last one do not act on the new one. */
  dropTypedAhead(now: number = performance.now()): void {
    this.#dropping = { until: now + TYPED_AHEAD_MS.quiet, atMost: now + TYPED_AHEAD_MS.most };
  }

  /** Whether to drop the key that has just come. */
  dropsKey(now: number = performance.now()): boolean {
    if (now >= this.#dropping.until) return false;
    this.#dropping.until = Math.min(now + TYPED_AHEAD_MS.quiet, this.#dropping.atMost);
    return true;
  }

  /** Makes the next key wait for something that the screen is still loading. */
  waitFor(work: Promise<unknown>): void {
    this.#pending.push(work);
  }

  /** Resolves when no work is pending. `render` updates the bindings, and may add more work. */
  async ready(render: () => void): Promise<void> {
    for (render(); this.#pending.length > 0; render()) await Promise.allSettled(this.#pending.splice(0));
  }

  #inLayer(wanted: Layer): Binding[] {
    return [...this.#sets].flatMap(({ layer, bindings }) => (layer === wanted ? bindings : []));
  }

  #active(): Binding[] {
    return this.hasPopup ? this.#inLayer("popup") : LAYERS.flatMap((layer) => this.#inLayer(layer));
  }
}
