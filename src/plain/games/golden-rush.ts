import { leaderboard } from "../../client/history/scores.ts";
import { listMatches } from "../../client/players/matches.ts";
import { defaultName } from "../../client/setup/default-names.ts";
import { type Choices, parsePeople } from "../../client/setup/setup.ts";
import type { Frame } from "../../client/table.ts";
import { describeEvents, describeOutcome } from "../../client/wording/match.ts";
import { levelsOf, parseLevel } from "../../core/agent.ts";
import { at, range } from "../../core/lists.ts";
import { parseSetting } from "../../core/settings.ts";
import { columnLetter, listOf } from "../../core/text.ts";
import { KINDS, POINTS } from "../../games/golden-rush/board.ts";
import { goldenRush } from "../../games/golden-rush/index.ts";
import { settings } from "../../games/golden-rush/rules.ts";
import type { Board, GoldenRush, Kind } from "../../games/golden-rush/types.ts";
import { colour } from "../../terminal/colour.ts";
import { formatLeaderboard } from "../../terminal/reports.ts";
import type { Dialogue } from "../dialogue.ts";
import type { Prompter } from "../prompter.ts";
import { answerName } from "../questions.ts";
import { takeTurn } from "./golden-rush-turn.ts";

const PAINTS: Readonly<Record<Kind, (text: string) => string>> = {
  diamond: (text) => colour.bold(colour.cyan(text)),
  gold: (text) => colour.bold(colour.yellow(text)),
  silver: (text) => text,
  bronze: colour.red,
};

const resourceMark = (kind: Kind): string => PAINTS[kind](kind.charAt(0).toUpperCase());
const adventurerMark = (seat: number): string =>
  colour.inverse((seat === 0 ? colour.green : colour.magenta)(`P${seat + 1}`));

function drawBoard({ config: { size }, players }: Frame<GoldenRush>, board: Board): string[] {
  const cells = range(size * size).map(() => `  ${colour.dim(".")}`);
  for (const { x, y, kind } of board.resources) cells[y * size + x] = `  ${resourceMark(kind)}`;
  for (const [seat, { x, y }] of board.players.entries()) cells[y * size + x] = ` ${adventurerMark(seat)}`;
  const scores = board.players.map(
    ({ points, total }, seat) =>
      `${adventurerMark(seat)} ${at(players, seat).name}: ${points} (total ${total})`,
  );
  return [
    colour.dim(
      `  ${range(size)
        .map((x) => `  ${columnLetter(x)}`)
        .join("")}`,
    ),
    ...range(size).map(
      (y) => colour.dim(`${y + 1}`.padStart(2)) + cells.slice(y * size, (y + 1) * size).join(""),
    ),
    scores.join("   "),
    "",
  ];
}

function legend(): string {
  return KINDS.map((kind) => `${resourceMark(kind)} ${kind} ${POINTS[kind]}`).join("   ");
}

async function askPlayers(io: Prompter, choices: Choices): Promise<Choices> {
  const names = [...(choices.names ?? [])];
  const implied = choices.opponent === undefined ? (names.length > 1 ? names.length : undefined) : 1;
  const people =
    choices.people ??
    implied ??
    (await io.ask({
      text: "How many players, 1 or 2? [1]",
      answer: (line) => parsePeople(goldenRush, line.trim() || 1),
    }));
  for (const seat of range(people)) {
    const fallback = defaultName(seat, people);
    names[seat] ??= await io.ask({
      text: `Name of player ${seat + 1}? [${fallback}]`,
      answer: (line) => answerName(line, fallback, names),
    });
  }
  if (people > 1 || choices.level !== undefined || choices.opponent !== undefined)
    return { ...choices, people, names };
  const levels = levelsOf(goldenRush);
  const level = await io.ask({
    text: `The computer's level: ${listOf(levels, "or")}? [${levels[0]}]`,
    answer: (line) => parseLevel(goldenRush, line.trim() || at(levels, 0)),
  });
  return { ...choices, people, names, level };
}

export const dialogue: Dialogue<GoldenRush> = {
  help: () =>
    [
      "Type up, down, left or right, or w, s, a or d, to take a step.",
      "To walk for several turns, type the steps (ddw, or 2 right and 1 up) or a square to walk to (c4).",
    ].join("\n"),

  async setUp(io, given) {
    await io.commands.get("!rules")?.run();
    io.say("");
    const choices = await askPlayers(io, given);
    const [sizeSetting] = settings;
    const size =
      choices.settings?.size ??
      (await io.ask({
        text: `Board size, ${sizeSetting.min} to ${sizeSetting.max}? [${sizeSetting.default}]`,
        answer: (line) => parseSetting(sizeSetting, line.trim() || sizeSetting.default),
      }));
    return { ...choices, settings: { ...choices.settings, size } };
  },

  show: (frame) =>
    frame.events.flatMap((event, index) => {
      const lines = describeEvents(goldenRush, frame, [event]);
      if (event.type === "round") return ["", ...lines, legend(), ...drawBoard(frame, event)];
      if (event.type === "roundEnd") return [...drawBoard(frame, event), ...lines];
      return index === frame.events.length - 1 ? [...lines, ...drawBoard(frame, frame.view)] : lines;
    }),

  position: (frame) => [`Round ${frame.view.round}.`, legend(), ...drawBoard(frame, frame.view)],

  turn: takeTurn,

  ending: (frame) => ["", ...describeOutcome(goldenRush, frame)],

  async finish(io, { frame }, device) {
    // A store that cannot be read has been reported already, when the match could not be saved.
    const summaries = await listMatches(device).catch(() => []);
    io.say(formatLeaderboard(leaderboard(summaries, goldenRush), [frame.config.size]));
    if (frame.isPractice) io.say("", "This was a practice match, so it is not on the leaderboard.");
    return false;
  },
};
