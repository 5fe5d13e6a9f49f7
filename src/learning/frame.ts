import type { Encoder } from "../core/encoder.ts";

/** One match's part of a `Frame`. */
export interface Slot {
  readonly reward: Float32Array;
  /** By `FLAGS`. */
  readonly flags: Int8Array;
  readonly mask: Uint8Array;
  readonly observation: Uint8Array;
}

/** `isOpponents`: the observation is the opponent's, for the caller to answer. `result` is 1, 0 or -1 at the end. */
export const FLAGS = { hasEnded: 0, result: 1, wasIllegal: 2, isOpponents: 3 } as const;
const FLAG_COUNT = Object.keys(FLAGS).length;

/** The state of many matches as one block of bytes: all rewards, then all flags, masks and observations. bridge.py reads it. */
export class Frame {
  readonly bytes: Uint8Array;
  readonly slots: Slot[] = [];

  constructor({ encoding: { actions, size } }: Encoder, count: number) {
    const flagsAt = count * Float32Array.BYTES_PER_ELEMENT;
    const masksAt = flagsAt + count * FLAG_COUNT;
    const observationsAt = masksAt + count * actions.length;
    this.bytes = new Uint8Array(observationsAt + count * size);
    const { buffer } = this.bytes;
    for (let index = 0; index < count; index++)
      this.slots.push({
        reward: new Float32Array(buffer, index * Float32Array.BYTES_PER_ELEMENT, 1),
        flags: new Int8Array(buffer, flagsAt + index * FLAG_COUNT, FLAG_COUNT),
        mask: new Uint8Array(buffer, masksAt + index * actions.length, actions.length),
        observation: new Uint8Array(buffer, observationsAt + index * size, size),
      });
  }
}
