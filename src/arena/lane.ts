/** The interface between scheduling matches and playing them. */
import type { PlayedBatch, Task } from "./tournament.ts";

export const NOTHING_PLAYED: PlayedBatch = { matches: [], ms: 0 };

/** Plays one batch of matches at a time. */
export interface Lane {
  /** If the lane is stopped or fails, some matches or all are missing. */
  play(task: Task): Promise<PlayedBatch>;
  /** Cuts its batch short. */
  stop(): void;
  /** Says that its batch is no longer needed. */
  abandon?(): void;
  close?(): Promise<void>;
}

/** Where matches are played: on this machine's threads, or by the workers of a queue. */
export interface Venue {
  /** How many batches may be in play at once. */
  readonly lanes: number;
  /** How long a batch should take. */
  readonly batchMs: number;
  openLane(onError: (error: unknown) => void): Lane;
  close?(): Promise<void>;
}
