/** The commands that look back at what was played. */

import { type Command, Option } from "commander";
import { RANGES, TIME_MS } from "../arena/limits.ts";
import type { Games } from "../core/game.ts";
import { examples, jsonFlag, MATCH, plainFlag, ratingsFlag, seatFlag, whole } from "./flags.ts";

const reports = (): Promise<typeof import("./commands/reports.ts")> => import("./commands/reports.ts");
const records = (): Promise<typeof import("./commands/records.ts")> => import("./commands/records.ts");
const players = (): Promise<typeof import("./commands/players.ts")> => import("./commands/players.ts");

/** Far more than any record has room for. */
const MAX_STEP = 100_000_000;

function stepFlag(help: string): Option {
  return new Option("--step <n>", `${help}, as the review and the record number it`).argParser(
    whole("--step", 0, MAX_STEP),
  );
}

export function defineRecords(program: Command, games: Games): void {
  program.commandsGroup("Look back:");

  program
    .command("scores")
    .description("show ratings, leaderboards and matches won")
    .argument("[game]", "one game (default: all)")
    .addOption(ratingsFlag())
    .addOption(jsonFlag())
    .addHelpText("after", examples("scores", "scores golden-rush --json"))
    .action(async (game, flags) => (await reports()).scores(games, game, flags));

  program
    .command("history")
    .description("list saved matches, newest first")
    .addOption(jsonFlag())
    .action(async (flags) => (await reports()).history(games, flags));

  program
    .command("replay")
    .description("step through a match")
    .argument(...MATCH)
    .addOption(stepFlag("open just before this step"))
    .addOption(plainFlag())
    .addHelpText("after", examples("replay 3fa85c21", "replay match.jsonl --step 91"))
    .action(async (match, _, command) => (await records()).replay(games, match, command.optsWithGlobals()));

  program
    .command("review")
    .description("see what was luck, what was skill and what to do better")
    .argument(MATCH[0], `${MATCH[1]}; or an arena's --records folder`)
    .argument("[bot]", "with a folder: the bot whose faults to sum up")
    .addOption(seatFlag())
    .addOption(plainFlag())
    .addOption(jsonFlag())
    .addHelpText(
      "after",
      examples("review", "review 3fa85c21", "review match.jsonl --seat Bob --json", "review league ann"),
    )
    .action(async (match, bot, flags) =>
      (await import("./commands/review.ts")).review(games, match, bot, flags),
    );

  program
    .command("ask")
    .description("see what a bot plays now at one step of a match")
    .argument("<bot>", "a level, a folder or a command line")
    .argument(...MATCH)
    .addOption(stepFlag("the step").makeOptionMandatory())
    .option("--seat <seat>", "whose move, by name or by seat number from 0, if several move at once")
    .option(
      "--time-ms <n>",
      "an outside bot's time for each move",
      whole("--time-ms", ...RANGES.timeMs),
      TIME_MS,
    )
    .addOption(jsonFlag())
    .addHelpText("after", examples("ask my-bot league/1-2-000001.jsonl --step 91", "ask expert --step 12"))
    .action(async (bot, match, flags) => (await import("./commands/ask.ts")).ask(games, bot, match, flags));

  program
    .command("verify")
    .description("replay a record under the rules, and check its seals")
    .argument(...MATCH)
    .addOption(jsonFlag())
    .addHelpText("after", examples("verify match.jsonl"))
    .action(async (match, flags) => (await records()).verify(games, match, flags));

  program
    .command("export")
    .description("print a finished match's record")
    .argument("[id]", "the match, from `rushambo history` (default: the latest finished one)")
    .addHelpText("after", examples("export 3fa85c21 > match.jsonl"))
    .action(async (id) => (await records()).exportRecord(games, id));

  program.commandsGroup("Keep your data:");

  program
    .command("delete")
    .description("delete a saved match for good")
    .argument("<id>", "the match, from `rushambo history`")
    .addHelpText("after", examples("delete 3fa85c21"))
    .action(async (id) => (await records()).deleteMatch(games, id));

  program
    .command("player")
    .description("list this device's players, or rename one")
    .argument("[name]", "the player")
    .option(
      "--rename <name>",
      "give them a new name, or another player's to join the two; scores and rating go with them",
    )
    .option("--owner", "make them the owner, who gets the matches that are played without a name")
    .addOption(ratingsFlag())
    .addHelpText("after", examples("player", "player Ann --rename Annie"))
    .action(async (name, flags) => (await players()).player(games, name, flags));

  program
    .command("forget")
    .description("make the expert forget what it has learned about a person")
    .argument("<name>", "the person")
    .addHelpText("after", examples("forget Ann"))
    .action(async (name) => (await players()).forgetPlayer(games, name));
}
