/** Programs compare this dialogue line by line, so without flags it must add nothing to standard output. */
import { isFull } from "../../client/abilities.ts";
import { defaultName } from "../../client/setup/default-names.ts";
import type { Choices } from "../../client/setup/setup.ts";
import { describeEvents, describeOutcome } from "../../client/wording/match.ts";
import { at, range } from "../../core/lists.ts";
import { ok } from "../../core/result.ts";
import { counted, shorten } from "../../core/text.ts";
import { rps } from "../../games/rps/index.ts";
import type { Rps } from "../../games/rps/types.ts";
import { listOptions, presetTip } from "../../games/rps/wording.ts";
import { warn } from "../../terminal/output.ts";
import type { Dialogue } from "../dialogue.ts";
import type { Prompter } from "../prompter.ts";
import { answerName } from "../questions.ts";
import { addRulesCommand } from "../rules.ts";

const OPTIONS_TIP_LENGTH = 200;
const LIST_HELP =
  "Press Enter for rock, paper and scissors, or type an odd list with commas, or rpsls, rps7 or rps15.";

async function askNames(io: Prompter, choices: Choices): Promise<string[]> {
  const names = [...(choices.names ?? [])];
  const people = choices.people ?? Math.max(1, names.length);
  for (const seat of range(people)) {
    names[seat] ??= await io.ask({
      prompt: "Enter your name: ",
      answer: (line) => answerName(line, defaultName(seat, people), names),
    });
    io.say(`Hello, ${names[seat]}`);
  }
  return names;
}

export const dialogue: Dialogue<Rps> = {
  help: ({ options }) => `Type one of the options to throw it: ${listOptions(options, "or")}.`,

  async setUp(io, choices, device) {
    const names = await askNames(io, choices);
    let settings = choices.settings ?? {};
    if (settings.options === undefined) {
      io.help = LIST_HELP;
      io.tip(LIST_HELP);
      settings = await io.ask({
        terminalPrompt: "",
        answer(options) {
          const config = rps.rules.configure({ ...settings, options });
          return config.ok ? ok({ ...settings, options }) : config;
        },
      });
    }
    io.say("Okay, let's start");
    const config = addRulesCommand(io, rps, settings, device);
    io.tip(
      `Type ${shorten(listOptions(config.options, "or"), OPTIONS_TIP_LENGTH)}. !rules shows who beats whom; also !rating, !help, !exit.`,
    );
    const tip = presetTip(config);
    if (tip) io.tip(tip);
    return { ...choices, names, people: names.length, settings };
  },

  show: (frame) => describeEvents(rps, frame),

  position: ({ players, view }) => [
    `After ${counted(view.throws, "throw")}: ${players.map(({ name }, seat) => `${name} ${view.wins[seat]}`).join(", ")}`,
  ],

  turn(io, table) {
    const { people, players, seat } = table.frame;
    const isShared = people.length > 1;
    return io.ask({
      terminalPrompt: isShared ? `${at(players, seat ?? 0).name}, your choice (hidden): ` : "",
      hidden: isShared,
      answer: (line) => table.move(line),
      refused({ code, message }) {
        if (code !== "illegal") warn(message);
        return "Invalid input";
      },
    });
  },

  ending: (frame) =>
    frame.people.length > 0 && isFull({ game: rps, frame }) ? [] : describeOutcome(rps, frame),

  async finish(io, table) {
    if (isFull(table)) return true;
    io.say("Bye!");
    return false;
  },
};
