import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { at } from "./lists.ts";

/** A source of chance. Nothing in a game or a bot is random in any other way. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each as likely as the next. */
  int(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
}

type Words = Parameters<typeof uniformInt>[0];

const WORD_VALUES = 2 ** 32;
const SEED_BYTES = 16;

function fromWords(words: Words): Random {
  return {
    int: (bound) => uniformInt(words, 0, bound - 1),
    float: () => (words.next() >>> 0) / WORD_VALUES,
  };
}

export interface SeededRandom extends Random {
  /** A source that gives the same numbers from here on, independently of this one. */
  clone(): SeededRandom;
}

function cloneable(words: Words): SeededRandom {
  const { int, float } = fromWords(words);
  return { int, float, clone: () => cloneable(words.clone()) };
}

/** The same seed gives the same numbers, within a release. */
export function seededRandom(seed: string): SeededRandom {
  const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
  return cloneable(xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset))));
}

/** Derives a seed for one purpose, such as the deal or one bot. Knowing it does not reveal the seeds for other purposes. */
export function deriveSeed(seed: string, purpose: string): string {
  return sha256Hex(`${purpose}:${seed}`).slice(0, 2 * SEED_BYTES);
}

export function sha256Hex(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Each call to the system's source is slow, so its words are fetched many at a time. */
const securePool = new Int32Array(256);
let secureWordsUsed = securePool.length;

const secureWords: Words = {
  next() {
    if (secureWordsUsed === securePool.length) {
      crypto.getRandomValues(securePool);
      secureWordsUsed = 0;
    }
    return at(securePool, secureWordsUsed++);
  },
  clone: () => secureWords,
  getState: () => [],
};

/** Chance from the system's secure source, which no seed repeats and nobody can predict. */
export const secureRandom: Random = fromWords(secureWords);

/** Unguessable hexadecimal text, for salts, ids and fresh seeds. */
export function secureHex(bytes: number = SEED_BYTES): string {
  return bytesToHex(new Uint8Array(bytes).map(() => secureWords.next()));
}

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return at(items, random.int(items.length));
}

/** `count` of the items, in random order and none twice. */
export function sample<Item>(random: Random, items: readonly Item[], count: number = items.length): Item[] {
  const pool = [...items];
  for (let index = 0; index < count; index++) {
    const other = index + random.int(pool.length - index);
    const chosen = at(pool, other);
    pool[other] = at(pool, index);
    pool[index] = chosen;
  }
  pool.length = count;
  return pool;
}

/** The item with the highest score. Ties are broken at random. */
export function pickBest<Item>(random: Random, items: Iterable<Item>, score: (item: Item) => number): Item {
  let best: Item[] = [];
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      highest = value;
      best = [item];
    } else if (value === highest) best.push(item);
  }
  return pick(random, best);
}
