import type { Seat } from "../../core/rules.ts";

export type Rule = "half" | "alternating";

/** Who beats whom: the options in order, and the rule that reads the order. */
export interface OptionList {
  readonly options: readonly string[];
  readonly rule: Rule;
}

/** With `throws` and `firstTo` both null, the match is endless. */
export interface RpsConfig extends OptionList {
  readonly throws: number | null;
  readonly firstTo: number | null;
}

export interface RpsView {
  readonly throws: number;
  readonly wins: readonly number[];
}

export interface ThrowEvent {
  readonly type: "throw";
  readonly moves: readonly string[];
  /** `null` on a draw. */
  readonly winner: Seat | null;
}

export interface Rps {
  readonly config: RpsConfig;
  readonly state: RpsView & { readonly config: RpsConfig };
  /** An option's place in the list. */
  readonly move: number;
  readonly view: RpsView;
  readonly event: ThrowEvent;
}
