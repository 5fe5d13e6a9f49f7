/** Any list of actions as keys, with a popup for a confirmation or a choice. */
import { type ReactNode, useState } from "react";
import {
  type Action,
  type Answer,
  type Confirmation,
  type FrontEnd,
  helpOf,
  offered,
  perform,
  type Step,
} from "../../client/actions/action.ts";
import { optionsOf } from "../../client/actions/choices.ts";
import { at } from "../../core/lists.ts";
import { refuse } from "../../core/result.ts";
import { maxWidth, wrap } from "../../terminal/text.ts";
import { useKeys, useScreen } from "../hooks.ts";
import type { Binding } from "../io/keyboard.ts";
import type { Shell } from "../shell.ts";
import { accent, caution } from "../theme.ts";
import { type Draw, Popup } from "./canvas.tsx";
import { drawList, useChoice } from "./list.ts";

interface QuestionProps {
  readonly title: string;
  /** Without a step, the question was dismissed. */
  answer(step?: Step): Promise<Answer> | Answer;
}

/** Only `y` agrees. */
function Confirm({ title, step, answer }: QuestionProps & { readonly step: Step }): ReactNode {
  const { question, warning } = step.confirm as Confirmation;
  useKeys(
    [
      { keys: ["y"], label: "yes", run: () => answer({ ...step, confirm: undefined }) },
      { keys: ["n"], accepts: () => true, label: "no", run: () => answer() },
    ],
    "popup",
  );
  const draw: Draw = ({ width }) => ["", ...wrap(`${warning}\n\n${question} (y/n)`, width), ""];
  return <Popup title={title} paint={caution} draw={draw} />;
}

function Pick({ title, options, answer }: QuestionProps & { readonly options: readonly Step[] }): ReactNode {
  const { place, keys } = useChoice(options.length);
  useKeys(
    [
      ...keys,
      { keys: ["enter", " "], label: "pick", run: () => answer(options[place]) },
      { keys: ["esc", "q"], label: "cancel", run: () => answer() },
    ],
    "popup",
  );
  const labels = options.map(({ label }) => label);
  const widest = maxWidth([title, ...labels]) + 4;
  const draw: Draw = ({ width, height }) =>
    drawList(labels.length, place, { width: Math.min(width, widest), height }, (index) => at(labels, index));
  return <Popup title={title} draw={draw} />;
}

function frontEndOf(shell: Shell, replaces: boolean): FrontEnd {
  return {
    say: (text) => shell.notify(text, accent),
    show: async (view) => shell[replaces ? "replace" : "open"](await shell.screenFor(view)),
    async save(name, content) {
      const saved = await (await import("../../hosting/downloads.ts")).saveDownload(name, content);
      shell.exitMessages.set(saved, saved);
      shell.notify(saved, accent);
    },
  };
}

interface ActionKeys {
  readonly keys: readonly Binding[];
  /** The open question, for the screen to draw. */
  readonly popup: ReactNode;
  /** Takes a step that is not in the list. */
  take(step: Step): Promise<Answer>;
}

/** The view of the action whose id is `replacing` takes the place of this screen. */
export function useActions(all: readonly Action[], replacing?: string): ActionKeys {
  const { shell, isShown } = useScreen();
  const actions = offered(all);
  const [asking, ask] = useState<{ popup: ReactNode; id?: string }>();
  // A question lapses when its action is no longer offered, or when a match opens over the screen.
  if (asking && (!isShown || (asking.id && !actions.some(({ id }) => id === asking.id)))) ask(undefined);

  const take = async (step: Step, id?: string): Promise<Answer> => {
    const { label, confirm, choice, busy } = step;
    const answer: QuestionProps["answer"] = (next) => {
      ask(undefined);
      return next && take(next, id);
    };
    if (confirm) return ask({ id, popup: <Confirm title={label} step={step} answer={answer} /> });
    if (choice) {
      const [{ question }, options] = [choice, await optionsOf(choice)];
      return ask({ id, popup: <Pick key={question} title={question} options={options} answer={answer} /> });
    }
    if (busy) {
      shell.notify(busy, accent);
      await shell.display.paint();
    }
    return perform(step, frontEndOf(shell, id !== undefined && id === replacing));
  };
  const keys = actions.map((action): Binding => {
    const { id, keys, label, fullLabel = label, whyNot } = action;
    const run = (): Promise<Answer> | Answer => (whyNot ? refuse("turn", whyNot) : take(action, id));
    return { keys, label: fullLabel.toLowerCase(), help: helpOf(action), run };
  });
  return { keys, popup: asking?.popup, take };
}
