/** The commands that serve the browser app, and that play over a network. */
import type { Command } from "commander";
import { examples, whole } from "./flags.ts";

const DEFAULT_PORT = 7654;
const MAX_PORT = 65_535;

export function defineOnline(program: Command): void {
  program.commandsGroup("Browser and online:");
  program
    .command("serve")
    .description("serve the browser app and online play")
    .option("--host <address>", "where to listen; 0.0.0.0 opens it to your network", "127.0.0.1")
    .option("--port <n>", "the port; 0 picks a free one", whole("--port", 0, MAX_PORT), DEFAULT_PORT)
    .option("--open", "open the app in a browser")
    .addHelpText("after", examples("serve --open", "serve --host 0.0.0.0"))
    .action(async (flags) => (await import("./commands/serve.ts")).serve(flags));
}
