/** The commands for people who write bots. */

import { type Command, Option } from "commander";
import { MATCHES, MATCHES_TO_GRADE, MATCHES_UNTIL_SURE, RANGES, TIME_MS } from "../arena/limits.ts";
import { levelsOf } from "../core/agent.ts";
import type { Games } from "../core/game.ts";
import { BOT_MEMORY_MB, START_UP_MS } from "../core/protocol.ts";
import { grouped, listOf } from "../core/text.ts";
import { examples, forEachGame, jsonFlag, once, ruleFlagsOf, strongLevelOf, whole } from "./flags.ts";
import { WrongUsage } from "./usage.ts";
import { expandWildcards } from "./wildcards.ts";

const MAX_JOBS = 256;

function jobsFlag(fallback: string): Option {
  return new Option("--jobs <n>", `matches to play at once (default: ${fallback})`).argParser(
    whole("--jobs", 1, MAX_JOBS),
  );
}

function queueFlag(help: string): Option {
  return new Option("--queue <url>", `${help}, through a postgres:// database`).argParser((url) => {
    if (!/^postgres(ql)?:\/\//.test(url)) throw new WrongUsage("--queue must be a postgres:// URL.");
    return url;
  });
}

function gradingFlag(flag: string, help: string): Option {
  return new Option(flag, help).conflicts(["untilSure", "gauntlet"]);
}

function defineArena(program: Command, games: Games): void {
  const arena = program.command("arena").description("run a tournament between levels and your own bots");
  forEachGame(games, arena, (command, game) => {
    command
      .argument(
        "[bots...]",
        `each a level (${listOf(levelsOf(game), "or")}), a folder, or a command line in quotes`,
      )
      .option(
        "--matches <n>",
        `matches for each two bots, half from each seat (default: ${MATCHES}, or fewer in a large round robin; at most ${grouped(MATCHES_TO_GRADE)} with --grade and ${grouped(MATCHES_UNTIL_SURE)} with --until-sure)`,
        whole("--matches", ...RANGES.matches),
      )
      .option("--until-sure", "with two bots, stop as soon as it is known which is better")
      .option("--previous", "add the version of the first folder that played before it was last changed")
      .option("--gauntlet", "the first bot plays each of the others, and they do not play each other")
      .option("--seed <text>", "repeat a tournament (default: a new one, which the report names)")
      .addOption(jobsFlag("one for each core; with --queue, up to 64 over all workers"))
      .option(
        "--time-ms <n>",
        `an outside bot's time for each move (default: ${TIME_MS})`,
        whole("--time-ms", ...RANGES.timeMs),
      )
      .option(
        "--start-ms <n>",
        `the extra time for a process's first reply (default: ${START_UP_MS})`,
        whole("--start-ms", ...RANGES.startMs),
      )
      .option(
        "--memory-mb <n>",
        `the memory that a confined bot may use (default: ${BOT_MEMORY_MB})`,
        whole("--memory-mb", ...RANGES.memoryMb),
      )
      .option(
        "--sandbox",
        "run nothing unconfined (by default, folders are confined wherever that can be done)",
      )
      .option("--no-sandbox", "run folders with your own rights")
      .option(
        "--records <dir>",
        "keep a league here: every match's record, reused while its bots are unchanged",
      )
      .option("--csv <file>", "write the standings for a spreadsheet")
      .option("--html <dir>", "write a site with the standings, replays and a page for each bot")
      .option("--log <dir>", "keep each outside bot's input and standard error here")
      .addOption(queueFlag("leave the matches to `rushambo worker` processes").conflicts("log"))
      .addOption(jsonFlag())
      .optionsGroup("A class:")
      .option(
        "--hand-ins <path>",
        "add a bot for each student in a zip or a folder, such as Canvas's or Moodle's download",
        once("--hand-ins"),
      )
      .addOption(
        gradingFlag(
          "--grade <steps>",
          "grade each bot by the opponents that it is even with, as in easy=60,hard=100",
        ),
      )
      .addOption(
        gradingFlag("--assignment <file>", "take the rules, limits and steps of the grade from a file"),
      )
      .option("--gradebook <file>", "make --csv a copy of the course's export, with the grades filled in")
      .option("--column <name>", "the assignment to fill in, if the gradebook has several")
      .option("--feedback <dir>", "write a private page for each student")
      .addHelpText(
        "after",
        examples(
          `arena ${game.id} ${levelsOf(game).slice(0, 3).join(" ")} my-bot`,
          `arena ${game.id} "node my-bot/bot.js" ${strongLevelOf(game)} --until-sure`,
          `arena ${game.id} --hand-ins submissions.zip --grade ${"hard" in game.bots ? "easy=60,hard=100" : "easy=100"} --csv grades.csv`,
        ),
      )
      .action(async (bots, flags) =>
        (await import("./commands/arena.ts")).arena(
          game,
          await expandWildcards(bots),
          flags,
          ruleFlagsOf(command, game),
        ),
      );
  })
    .usage("<game> <bots...> [options]")
    .addHelpText(
      "after",
      examples(
        "arena battleship easy medium hard",
        'arena rps "python3 bot.py" hard --until-sure',
        "arena rps --help",
      ),
    );
}

export function defineBots(program: Command, games: Games): void {
  const ids = games.map(({ id }) => id);
  program.commandsGroup("Write a bot or a game:");

  program
    .command("new-bot")
    .description("write a working starter bot into a folder")
    .argument("<game>", listOf(ids, "or"))
    .argument("<dir>", "the folder, which is made if need be")
    .option(
      "--language <js|python|ts>",
      "the language to write it in; the one in TypeScript looks ahead",
      "js",
    )
    .addHelpText("after", examples("new-bot rps my-bot", "new-bot battleship my-bot --language python"))
    .action(async (game, folder, flags) =>
      (await import("./commands/new-bot.ts")).newBot(games, game, folder, flags),
    );

  program
    .command("new-game")
    .description("write a game to make your own: Connect Four, with tests")
    .argument("<dir>", "the folder, which is made if need be")
    .addHelpText("after", examples("new-game my-game", "--load my-game connect-four"))
    .action(async (folder) => (await import("./commands/new-game.ts")).newGame(folder));

  defineArena(program, games);

  program
    .command("worker")
    .description("play the matches of arenas on other machines")
    .addOption(queueFlag("take matches from `rushambo arena --queue`").makeOptionMandatory())
    .option("--bots <dir>", "the folder that holds the bots' folders; nothing else is ever run")
    .addOption(new Option("--hand-ins <path>", "in place of --bots: the arena's download").conflicts("bots"))
    .addOption(jobsFlag("one for each core"))
    .option("--sandbox", "run nothing unconfined (by default, bots are confined wherever that can be done)")
    .option("--no-sandbox", "run bots with your own rights, if their arena does not confine them either")
    .addHelpText("after", examples("worker --queue postgres://lab@db/league --bots class"))
    .action(async (flags) => (await import("./commands/worker.ts")).worker(games, flags));

  program
    .command("bot")
    .description("run a built-in opponent on the seat protocol")
    .argument("<game>", listOf(ids, "or"))
    .argument("<level>", listOf([...new Set(games.flatMap(levelsOf))], "or"))
    .addHelpText("after", examples("bot rps hard < transcript.jsonl"))
    .action(async (game, level) => (await import("./commands/bot.ts")).bot(games, game, level));

  program
    .command("learn", { hidden: true })
    .action(async () => (await import("./commands/learn.ts")).learn(games));
}
