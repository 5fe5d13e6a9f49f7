/** Any list of actions as `!` commands. A choice is a numbered list, where an empty line goes back. */
import {
  type Action,
  type FrontEnd,
  helpOf,
  perform,
  type Step,
  type View,
} from "../client/actions/action.ts";
import { optionsOf } from "../client/actions/choices.ts";
import type { Device } from "../client/device.ts";
import { Refused, unwrap } from "../core/result.ts";
import { formatLink } from "../protocol/link.ts";
import { isTerminal } from "../terminal/output.ts";
import type { Commands, Prompter } from "./prompter.ts";
import { askYesOrNo, choose } from "./questions.ts";

/** Thrown out of a question by an action that goes on with a saved match. */
export class Continue extends Error {
  readonly id: string;

  constructor(id: string) {
    super();
    this.id = id;
  }
}

async function linesOf(device: Device, view: View): Promise<readonly string[]> {
  if (view.page === "play") throw new Continue(view.id);
  if (view.page === "rules") return [view.game.wording.rules(view.config, device.readFile)];
  if (view.page === "online") return [`To go on: rushambo join ${formatLink(view.address)}`];
  if (view.page === "text") return view.lines;
  if (view.page === "link") return [...view.about, view.link];
  return (await import("./record.ts")).describeRecord(view.page, view.record);
}

async function take(io: Prompter, frontEnd: FrontEnd, step: Step): Promise<void> {
  if (!step.choice) {
    const answer = await io.unlessInterrupted(perform(step, frontEnd));
    return void (answer && unwrap(answer));
  }
  const options = await io.unlessInterrupted(optionsOf(step.choice));
  const chosen = await choose(io, step.choice.question, options, ({ label }) => label);
  // Unlike a command, a number is easily mistyped.
  const asked = isTerminal() ? chosen?.confirm : undefined;
  if (asked?.yes && !(await askYesOrNo(io, `${asked.warning} ${asked.question}`))) return;
  if (chosen) await take(io, frontEnd, chosen);
}

export function commandsOf(io: Prompter, device: Device, actions: readonly Action[]): Commands {
  const frontEnd: FrontEnd = {
    say: (text) => io.say(text),
    show: async (view) => io.say(await linesOf(device, view)),
    save: async (name, content) =>
      io.say(await (await import("../hosting/downloads.ts")).saveDownload(name, content)),
  };
  const sayRefusal = (error: unknown): void => {
    if (!(error instanceof Refused)) throw error;
    io.say(error.message);
  };
  return actions.map((action) => {
    const run = (): Promise<void> => take(io, frontEnd, action).catch(sayRefusal);
    return [`!${action.id}`, { help: action.isOffered === false ? undefined : helpOf(action), run }];
  });
}
