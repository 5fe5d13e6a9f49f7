/** A game's messages and levels, for a beginner. `Backticks` mark code. */
export interface Guide {
  readonly move: string;
  readonly view: string;
  readonly legal: string;
  readonly events: string;
  /** By level: the idea that beats it. hints.test.ts has a bot that follows each. */
  readonly hints: Readonly<Record<string, string>>;
  /** The levels that no short bot is known to beat. Their hints say so, and they are tested last. */
  readonly summits: readonly string[];
}
