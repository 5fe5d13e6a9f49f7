import { agentFor, loadBot } from "../../agents/bot-spec.ts";
import { type Answer, askBot, makeQuestion } from "../../client/history/ask.ts";
import { describeEarlierTurns, describeNow, describeRecorded } from "../../client/history/ask-wording.ts";
import type { Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { printable } from "../../core/text.ts";
import { colour } from "../../terminal/colour.ts";
import { print, printJson, warn } from "../../terminal/output.ts";
import { prose } from "../../terminal/prose.ts";
import { showStatus } from "../../terminal/status.ts";
import { openDevice } from "../device.ts";
import { findMatch, findSeat } from "../find-match.ts";
import { accepted } from "../usage.ts";

interface AskFlags {
  readonly step: number;
  readonly seat?: string;
  readonly timeMs: number;
  readonly json?: boolean;
}

function formatAnswer(answer: Answer, name: string): string[] {
  const { step, seat, recorded, now } = answer;
  const reply = (sentence: string, stderr: readonly string[]): string[] => [
    ...prose([printable(sentence)]).map((line) => colour.bold(line)),
    ...stderr.map((line) => `  | ${printable(line)}`),
  ];
  return [
    ...prose([[`Step ${step}, in seat ${seat} (${name}).`, ...describeEarlierTurns(answer)].join(" ")]),
    "",
    ...reply(describeRecorded(answer), recorded.stderr),
    ...reply(describeNow(answer), now.stderr),
  ];
}

export async function ask(
  games: Games,
  bot: string,
  idOrFile: string | undefined,
  flags: AskFlags,
): Promise<void> {
  const { match } = await findMatch(openDevice(games), idOrFile);
  const { game, header } = match;
  const seat = flags.seat === undefined ? undefined : findSeat(match, flags.seat);
  const spec = accepted(await loadBot(game, bot, warn));
  const question = accepted(makeQuestion(match, flags.step, { seat, name: spec.player.name }));
  const agent = agentFor(game, spec, { timeMs: flags.timeMs, keepsStderr: true });
  const answer = await askBot(match, question, agent, (step) => showStatus(`Asking at step ${step}...`));
  showStatus("");
  const { name } = at(header.players, answer.seat);
  if (flags.json) printJson({ game: game.id, name, ...answer });
  else print(formatAnswer(answer, name));
}
