/** Actions that more than one list has. */
import { levelsOf } from "../../core/agent.ts";
import type { Game } from "../../core/game.ts";
import type { Result } from "../../core/result.ts";
import type { Action } from "./action.ts";

/** For the host of a match that still waits for players, in its waiting room or in a list of online matches. */
export function cancelLink(cancel: () => Promise<Result> | undefined, onCancelled?: () => unknown): Action {
  return {
    id: "cancel",
    label: "Cancel link",
    help: "cancel the link, so that nobody can join",
    keys: ["x"],
    confirm: { question: "Cancel the link?", warning: "Nobody will be able to open it." },
    async run({ say }) {
      const cancelled = await cancel();
      if (!cancelled?.ok) return cancelled;
      say("The link is cancelled.");
      await onCancelled?.();
      return cancelled;
    },
  };
}

export function addComputer(game: Game, add: (level: string) => Promise<Result> | undefined): Action {
  const options = levelsOf(game).map((level) => ({ label: level, run: () => add(level) }));
  return {
    id: "computer",
    label: "Add a computer",
    keys: ["c"],
    choice: { question: "Which level?", options, isInline: true },
  };
}

export function showRules(game: Game, config: unknown): Action {
  return {
    id: "rules",
    label: "Rules",
    help: "show the rules",
    keys: ["i", "="],
    shortcut: "?",
    icon: "rules",
    look: "aside",
    opens: { page: "rules", game, config },
  };
}
