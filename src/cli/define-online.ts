/** The commands that serve the browser app, and that play over a network. */

import { type Command, Option } from "commander";
import type { Game, Games } from "../core/game.ts";
import { listOf, parseName } from "../core/text.ts";
import { MAX_CLOCK_DAYS } from "../protocol/messages.ts";
import { DEFAULT_RATE_LIMIT } from "../server/limits.ts";
import { FORMATS, MAX_MINUTES, MAX_SWISS_ROUNDS } from "../tournaments/types.ts";
import {
  clockTime,
  examples,
  forEachGame,
  passwordFileFlag,
  plainFlag,
  ruleFlagsOf,
  whole,
} from "./flags.ts";
import { accepted, WrongUsage } from "./usage.ts";

const DEFAULT_PORT = 7654;
const MAX_RATE_LIMIT = 100_000_000;
const CLOCK_HELP = `the time for each move, up to ${MAX_CLOCK_DAYS} days: 30 (seconds), 5m, 12h or 3d`;
const HOST_HELP = "where to listen; 0.0.0.0 opens it to your network";
const port = whole("--port", 0, 65_535);

function withSeatFlags(command: Command, nameHelp: string = "your name (default: Player)"): Command {
  return command
    .option("--name <name>", nameHelp, (name) => accepted(parseName(name)))
    .addOption(plainFlag())
    .option("--no-save", "keep neither your seat nor the match on this device");
}

function withServerFlags(command: Command, what: string): Command {
  return command
    .addOption(
      new Option("--server <url>", `the server to use (default: serve the ${what} from here)`).conflicts([
        "host",
        "port",
      ]),
    )
    .addOption(passwordFileFlag())
    .hook("preAction", () => {
      const { passwordFile, server } = command.opts();
      if (passwordFile !== undefined && server === undefined)
        throw new WrongUsage("--password-file is for --server.");
    })
    .option("--host <address>", `${HOST_HELP} (default: 127.0.0.1)`)
    .option("--port <n>", "the port to serve it on (default: the same as last time)", port);
}

function defineServe(program: Command, games: Games): void {
  program
    .command("serve")
    .description("serve the browser app and online play")
    .option("--host <address>", HOST_HELP, "127.0.0.1")
    .option("--port <n>", "the port; 0 picks a free one", port, DEFAULT_PORT)
    .option("--open", "open the app in a browser")
    .addOption(
      new Option(
        "--database <url>",
        "a postgres:// URL, or a SQLite file (default: server.db in the data folder)",
      ).env("RUSHAMBO_DATABASE"),
    )
    .option(
      "--rate-limit <n>",
      "requests a minute for each address; 0 lifts every limit on an address",
      whole("--rate-limit", 0, MAX_RATE_LIMIT),
      DEFAULT_RATE_LIMIT,
    )
    .option(
      "--trust-proxy [addresses]",
      "believe the X-Forwarded headers of whoever connects, of this many proxies, or of these only",
    )
    .option("--password-file <file>", "let only those who know the password in this file open matches")
    .option("--public-url <url>", "what invite links start with (default: the address that was asked for)")
    .addOption(
      new Option("--log-level <level>", "what to log on standard error")
        .choices(["silent", "error", "warn", "info", "debug"])
        .default("info"),
    )
    .addHelpText(
      "after",
      examples("serve --open", "serve --host 0.0.0.0", "serve --database postgres://localhost/rushambo"),
    )
    .action(async (flags) => (await import("./commands/serve.ts")).serve(games, flags));
}

function defineHost(command: Command, games: Games, game: Game): void {
  const { min, max } = game.seats;
  withSeatFlags(command)
    .option("--players <n>", `how many seats there are (default: ${min})`, whole("--players", min, max))
    .option("--clock <time>", `${CLOCK_HELP} (default: no clock)`, clockTime(1));
  withServerFlags(command, "match")
    .option("--new", "open a new match, even if the last one served from here is unfinished")
    .action(async () =>
      (await import("./commands/host.ts")).host(
        games,
        game,
        command.optsWithGlobals(),
        ruleFlagsOf(command, game),
      ),
    );
}

function defineTournament(command: Command, games: Games, game: Game): void {
  command
    .option("--format <format>", `${listOf(FORMATS, "or")} (default: swiss)`)
    .option("--title <text>", "what the tournament is called")
    .option("--clock <time>", `${CLOCK_HELP}; 0 for no clock (default: 30)`, clockTime(0))
    .option(
      "--rounds <n>",
      "for swiss (default: enough to find a winner)",
      whole("--rounds", 1, MAX_SWISS_ROUNDS),
    )
    .option("--minutes <n>", "for a ladder (default: until you end it)", whole("--minutes", 1, MAX_MINUTES));
  withServerFlags(withSeatFlags(command, "play in it too, under this name"), "tournament").action(async () =>
    (await import("./commands/tournament.ts")).tournament(
      games,
      game,
      command.optsWithGlobals(),
      ruleFlagsOf(command, game),
    ),
  );
}

export function defineOnline(program: Command, games: Games): void {
  program.commandsGroup("Browser and online:");
  defineServe(program, games);
  forEachGame(
    games,
    program.command("host").description("open an online match, and get a link to send"),
    (command, game) => defineHost(command, games, game),
  ).addHelpText(
    "after",
    examples(
      "host battleship --name Ann --host 0.0.0.0",
      "host rps --first-to 5 --clock 3d --server http://192.168.1.20:7654",
    ),
  );
  forEachGame(
    games,
    program.command("tournament").description("open an online tournament, and get a link for its players"),
    (command, game) => defineTournament(command, games, game),
  ).addHelpText(
    "after",
    examples(
      'tournament rps --title "Games evening" --host 0.0.0.0',
      "tournament battleship --format ladder --server http://192.168.1.20:7654",
    ),
  );
  withSeatFlags(program.command("join"))
    .description("take a seat at an online match or a tournament, or watch it")
    .argument("<link>", "the invite link")
    .option("--bot <bot>", "seat a bot: a level, a folder or a command line")
    .addOption(new Option("--watch", "watch, even if a seat is empty").conflicts("bot"))
    .addHelpText(
      "after",
      examples("join LINK --name Bob", "join LINK --bot expert", 'join LINK --bot "python3 bot.py"'),
    )
    .action(async (link, _, command) =>
      (await import("./commands/join.ts")).join(games, link, command.optsWithGlobals()),
    );
}
