/** The secret that holds a seat. */
import { secureHex, sha256Hex } from "../core/random.ts";

const TOKEN_BYTES = 32;

/** What a token that a client chooses must look like. */
export const TOKEN = /^[\w-]{32,128}$/;

export function newToken(): string {
  return secureHex(TOKEN_BYTES);
}

/** A rematch's token is derived from the last one. So no server stores it, and a client that was away can work it out. */
export function rematchTokenFor(token: string): string {
  return sha256Hex(`rematch:${token}`);
}
