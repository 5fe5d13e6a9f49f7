/** Ids, and the hashes that are stored in place of secrets. */
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

const ID_BYTES = 16;
const ID = /^[0-9a-f]{32}$/;

function digest(purpose: string, text: string): string {
  return createHash("sha256").update(`${purpose}:${text}`).digest("hex");
}

export function newId(): string {
  return randomBytes(ID_BYTES).toString("hex");
}

export function isId(text: string): boolean {
  return ID.test(text);
}

/** What is stored of a token. */
export function hashToken(token: string): string {
  return digest("key", token);
}

/** Compares hashes, in constant time, so that the time taken tells nothing of a token or its length. */
export function isSameToken(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(one)), Buffer.from(hashToken(other)));
}

/** For a seat that no client may hold: no token has this hash. */
export function computerKey(): string {
  return `computer ${newId()}`;
}

/** A rematch's id is derived from the hashes of its tokens, so every node agrees on it. */
export function rematchIdFor(keysBySeat: ReadonlyMap<number, string>): string {
  const keys = [...keysBySeat].sort(([a], [b]) => a - b).map(([, key]) => key);
  return digest("id", keys.join()).slice(0, 2 * ID_BYTES);
}

/** A short hash, to recognise a text without storing it. */
export function shortHash(text: string): string {
  return digest("mark", text).slice(0, ID_BYTES);
}
