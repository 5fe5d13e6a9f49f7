/**
 * An action is something that a person can do, as data. The files beside this one list the actions of a match, a
 * tournament and a saved record. The browser draws a list as buttons, the full screen as keys, and plain mode as
 * `!` commands. To add an action to all three, add it to one of those lists:
 *
 *     { id: "wave", label: "Wave", keys: ["z"], run: ({ say }) => say("Hello!") }
 */
import type { Game } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import type { Address } from "../../protocol/link.ts";
import type { IconName } from "../icons.ts";

export type Action = Step & {
  /** Plain mode's command is `!` and the id. */
  readonly id: string;
  /** The full screen's keys, in lower case. A game's own keys come first. */
  readonly keys: readonly [string, ...string[]];
  /** The browser's key. */
  readonly shortcut?: string;
  /** Replaces a label that is too short to be understood away from its button. */
  readonly fullLabel?: string;
  /** For the lists that `?` and `!help` show. */
  readonly help?: string;
  /** A sentence to show with it. */
  readonly note?: string;
  readonly icon?: IconName;
  /** `primary` stands out, `icon` is a button with no words, and `aside` stays out of the result of a match. */
  readonly look?: "primary" | "icon" | "aside";
  /**
   * With `false`, it has no button or key. Plain mode still takes the command, which a script may type at any time,
   * so the effect must refuse when it cannot be done. To leave an action out of all three, write `condition && {…}`.
   */
  readonly isOffered?: boolean;
  /** Why it must wait. Its button is greyed out, and its key gives this reason. Plain mode leaves refusing to the effect. */
  readonly whyNot?: string | false;
};

/** An action, or one option of its choice. Once confirmed, it offers a choice, opens a view or runs. */
export interface Step {
  readonly label: string;
  readonly confirm?: Confirmation;
  readonly choice?: Choice;
  readonly opens?: View;
  /** A refusal, returned or thrown, is shown to the person. */
  run?(frontEnd: FrontEnd): Answer | Promise<Answer>;
  /** What the full screen says while `run` keeps the keyboard waiting. */
  readonly busy?: string;
}

// biome-ignore lint/suspicious/noConfusingVoidType: most effects have nothing to report
export type Answer = Result<unknown> | void;

/** Plain mode does not confirm a command, since nobody types one by accident. */
export interface Confirmation {
  readonly question: string;
  readonly warning: string;
  /** The browser's two buttons. Without `yes`, only the full screen asks, where one stray key is enough to act. */
  readonly yes?: string;
  readonly no?: string;
}

export interface Choice {
  readonly question: string;
  readonly options: readonly Step[] | (() => Promise<readonly Step[]>);
  /** Whether the browser draws the options in place of the action's button, and not in a dialog. */
  readonly isInline?: boolean;
}

/** A match to look back at. */
export interface MatchRecord {
  /** Its id in this device's history, if it is there. */
  readonly id: string | undefined;
  readonly ownSeat?: Seat;
  read(): Promise<Result<Match>>;
}

export type View =
  | { readonly page: "rules"; readonly game: Game; readonly config: unknown }
  | { readonly page: "review" | "replay" | "verify"; readonly record: MatchRecord }
  | { readonly page: "play"; readonly id: string }
  | { readonly page: "online"; readonly address: Address }
  | { readonly page: "text"; readonly title: string; readonly lines: readonly string[] }
  | LinkView;

export interface LinkView {
  readonly page: "link";
  readonly title: string;
  readonly link: string;
  readonly about: readonly string[];
  /** Whether the link holds a key. */
  readonly isPrivate?: boolean;
  /** For its dialog, in place of the usual one. */
  readonly heading?: string;
}

/** What each front end does for an action. */
export interface FrontEnd {
  say(text: string): void;
  show(view: View): void | Promise<void>;
  save(name: string, content: Blob): void | Promise<void>;
}

export function actionList(...entries: readonly (Action | false | undefined)[]): Action[] {
  return entries.filter((entry) => typeof entry === "object");
}

export function offered(actions: readonly Action[]): Action[] {
  return actions.filter(({ isOffered = true }) => isOffered);
}

/** What `?` and `!help` say about it. */
export function helpOf({ label, fullLabel = label, help = fullLabel.toLowerCase() }: Action): string {
  return help;
}

/** Carries out a step that has been confirmed, and has no choice. */
export async function perform({ opens, run }: Step, frontEnd: FrontEnd): Promise<Answer> {
  return opens ? frontEnd.show(opens) : run?.(frontEnd);
}
