/** Ids and tokens, and the hashes that are stored in their place. */
import { createHash, randomBytes } from "node:crypto";

const ID_BYTES = 16;
const TOKEN_BYTES = 32;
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

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString("hex");
}

/** What is stored of a token. */
export function hashToken(token: string): string {
  return digest("key", token);
}

/** A rematch's token follows from the last one, so any node can hand it over though none has stored it. */
export function rematchTokenFor(token: string): string {
  return digest("rematch", token);
}

/** A rematch's id follows from its keys, so nodes that race to open it open the same one. */
export function idFor(keys: readonly string[]): string {
  return digest("id", keys.join()).slice(0, 2 * ID_BYTES);
}

/** Enough to know a text again, without storing it. */
export function shortHash(text: string): string {
  return digest("mark", text).slice(0, ID_BYTES);
}
