/** What each key does now. */
import type { Result } from "../../core/result.ts";

// biome-ignore lint/suspicious/noConfusingVoidType: most keys have nothing to report
export type Reply = Result<unknown> | void;

export interface Binding {
  /** In lower case. The first that no other binding has taken is the one shown. */
  readonly keys: readonly string[];
  /** For keys that are too many to list, such as typed text. */
  accepts?(key: string): boolean;
  /** Shown in place of the keys. */
  readonly shown?: string;
  /** A word or two. Without it, the binding works but is never listed. */
  readonly label?: string;
  /** The longer form, for the help. */
  readonly help?: string;
  /** `pinned` stays in the line of keys however narrow it is; `help` is listed in the help alone. */
  readonly place?: "pinned" | "help";
  /** A refusal is shown to the person. */
  run(key: string): Reply | Promise<Reply>;
  /** Takes characters in place of `run`, and all that are waiting at once, so that a long paste is quick. */
  write?(text: string): Reply;
}

/** Who gets a key first. A popup keeps all keys from the layers under it. */
const LAYERS = ["popup", "game", "screen", "page"] as const;
export type Layer = (typeof LAYERS)[number];

export interface Listed extends Pick<Binding, "place"> {
  readonly keys: readonly string[];
  readonly label: string;
  readonly help: string;
}

function takes(binding: Binding, key: string): boolean {
  return binding.keys.includes(key.toLowerCase()) || (binding.accepts?.(key) ?? false);
}

export class Keyboard {
  readonly #sets = new Set<{ layer: Layer; bindings: readonly Binding[] }>();
  readonly #held: Promise<unknown>[] = [];

  /** Returns the way to take them off. */
  bind(layer: Layer, bindings: readonly Binding[]): () => void {
    const set = { layer, bindings };
    this.#sets.add(set);
    return () => this.#sets.delete(set);
  }

  find(key: string): Binding | undefined {
    return this.#active().find((binding) => takes(binding, key));
  }

  /** The keys that work now. */
  list(): Listed[] {
    const active = this.#active();
    return active.flatMap((binding) => {
      const { label, help = label, shown, place } = binding;
      const free = binding.keys.filter((key) => active.find((each) => takes(each, key)) === binding);
      const keys = shown ? [shown] : free;
      return label && help && keys.length > 0 ? [{ keys, label, help, place }] : [];
    });
  }

  /** Makes the next key wait for something that the screen is still loading. */
  hold(work: Promise<unknown>): void {
    this.#held.push(work);
  }

  /** Resolves once nothing is held. `settle` brings the bindings up to date, and may add to what is. */
  async ready(settle: () => void): Promise<void> {
    for (settle(); this.#held.length > 0; settle()) await Promise.allSettled(this.#held.splice(0));
  }

  #active(): Binding[] {
    const inLayer = (wanted: Layer): Binding[] =>
      [...this.#sets].flatMap(({ layer, bindings }) => (layer === wanted ? bindings : []));
    const popup = inLayer("popup");
    return popup.length > 0 ? popup : LAYERS.flatMap(inLayer);
  }
}
