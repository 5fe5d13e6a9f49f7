/** The commands for people who write bots. */

import { type Command, Option } from "commander";
import { levelsOf } from "../core/agent.ts";
import type { Games } from "../core/game.ts";
import { BOT_MEMORY_MB, START_UP_MS } from "../core/protocol.ts";
import { grouped, listOf } from "../core/text.ts";
import { examples, forEachGame, jsonFlag, ruleFlagsOf, whole } from "./flags.ts";
import { WrongUsage } from "./usage.ts";

const MAX_MATCHES = 10_000_000;
const MAX_JOBS = 256;
const MAX_TIME_MS = 3_600_000;
const MIN_MEMORY_MB = 64;
const MAX_MEMORY_MB = 1_048_576;
const TIME_MS = 1000;
const MATCHES = 100;
/** About three times what it takes to show that two equal bots are even. */
const MATCHES_UNTIL_SURE = 10_000;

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

function defineArena(program: Command, games: Games): void {
  const arena = program.command("arena").description("run a tournament between levels and your own bots");
  forEachGame(games, arena, (command, game) => {
    command
      .argument(
        "<bots...>",
        `two or more, each a level (${listOf(levelsOf(game), "or")}), a folder, or a command line in quotes`,
      )
      .option(
        "--matches <n>",
        `matches for each two bots, half from each seat (default: ${MATCHES}; with --until-sure, at most ${grouped(MATCHES_UNTIL_SURE)})`,
        whole("--matches", 1, MAX_MATCHES),
      )
      .option("--until-sure", "with two bots, stop as soon as it is known which is better")
      .option("--gauntlet", "the first bot plays each of the others, and they do not play each other")
      .option("--seed <text>", "repeat a tournament (default: a new one, which the report names)")
      .addOption(jobsFlag("one for each core; with --queue, up to 64 over all workers"))
      .option(
        "--time-ms <n>",
        "an outside bot's time for each move",
        whole("--time-ms", 1, MAX_TIME_MS),
        TIME_MS,
      )
      .option(
        "--start-ms <n>",
        "the extra time for a process's first reply",
        whole("--start-ms", 0, MAX_TIME_MS),
        START_UP_MS,
      )
      .option(
        "--memory-mb <n>",
        "the memory that a confined bot may use",
        whole("--memory-mb", MIN_MEMORY_MB, MAX_MEMORY_MB),
        BOT_MEMORY_MB,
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
      .addHelpText(
        "after",
        examples(
          `arena ${game.id} easy medium hard`,
          `arena ${game.id} "node my-bot/bot.js" hard --until-sure`,
          `arena ${game.id} class/* --records league --csv grades.csv`,
        ),
      )
      .action(async (bots, flags) => {
        const matches = flags.matches ?? (flags.untilSure ? MATCHES_UNTIL_SURE : MATCHES);
        await (await import("./commands/arena.ts")).arena(
          game,
          bots,
          { ...flags, matches },
          ruleFlagsOf(command, game),
        );
      });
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
  program.commandsGroup("Write a bot:");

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

  defineArena(program, games);

  program
    .command("worker")
    .description("play the matches of arenas on other machines")
    .addOption(queueFlag("take matches from `rushambo arena --queue`").makeOptionMandatory())
    .option("--bots <dir>", "the folder that holds the bots' folders; nothing else is ever run")
    .addOption(jobsFlag("one for each core"))
    .option("--sandbox", "run nothing unconfined (by default, bots are confined wherever that can be done)")
    .option("--no-sandbox", "run bots with your own rights, if their arena does not confine them either")
    .addHelpText("after", examples("worker --queue postgres://lab@db/league --bots class"))
    .action(async (flags) => (await import("./commands/worker.ts")).worker(flags));

  program
    .command("bot")
    .description("run a built-in opponent on the seat protocol")
    .argument("<game>", listOf(ids, "or"))
    .argument("<level>", listOf([...new Set(games.flatMap(levelsOf))], "or"))
    .addHelpText("after", examples("bot rps hard < transcript.jsonl"))
    .action(async (game, level) => (await import("./commands/bot.ts")).bot(games, game, level));
}
