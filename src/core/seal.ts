import { secureHex, sha256Hex } from "./random.ts";
import type { Seat } from "./rules.ts";

/** A hidden move with the proof that it was fixed in advance. Only `sha256` is shown at first. */
export interface SealedMove {
  readonly step: number;
  readonly seat: Seat;
  readonly sha256: string;
  readonly move: string;
  readonly salt: string;
}

const FINGERPRINT_LENGTH = 8;

/** The text whose SHA-256 is the seal. */
export function sealedText({ salt, step, move }: Pick<SealedMove, "salt" | "step" | "move">): string {
  return `${salt}:${step}:${move}`;
}

export function sealOf(opening: Pick<SealedMove, "salt" | "step" | "move">): string {
  return sha256Hex(sealedText(opening));
}

/** The salt is unguessable even in a seeded game. Otherwise a player could find the move by hashing every option. */
export function sealMove(step: number, seat: Seat, move: string): SealedMove {
  const salt = secureHex();
  return { step, seat, sha256: sealOf({ salt, step, move }), move, salt };
}

/** The start of a seal, short enough to remember. */
export function fingerprint(sha256: string): string {
  return sha256.slice(0, FINGERPRINT_LENGTH);
}
