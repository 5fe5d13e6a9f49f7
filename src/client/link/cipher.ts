/** What a link's key gives: a token for the server, and a cipher. Neither can be worked out from the other. */

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { MAX_BACKUP_BYTES } from "../../core/limits.ts";
import { gunzip, gzip } from "../gzip.ts";

const DERIVED_BYTES = 32;

function derive(key: string, purpose: "token" | "cipher"): Uint8Array {
  return hkdf(sha256, hexToBytes(key), undefined, utf8ToBytes(`rushambo link ${purpose}`), DERIVED_BYTES);
}

export function tokenOf(key: string): string {
  return bytesToHex(derive(key, "token"));
}

/** It puts a random nonce in front of each ciphertext. */
const cipher = managedNonce(xchacha20poly1305);

export async function encrypt(key: string, text: string): Promise<Uint8Array<ArrayBuffer>> {
  return cipher(derive(key, "cipher")).encrypt(await gzip(text));
}

/** `undefined` if the bytes were changed, were made with another key, or unpack to more than a backup may hold. */
export async function decrypt(key: string, bytes: Uint8Array): Promise<string | undefined> {
  try {
    return await gunzip(cipher(derive(key, "cipher")).decrypt(bytes), MAX_BACKUP_BYTES);
  } catch {
    return undefined;
  }
}
