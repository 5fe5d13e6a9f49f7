/** The commands for linked devices. */

import { type Command, Option } from "commander";
import type { Games } from "../core/game.ts";
import { examples, passwordFileFlag, ratingsFlag } from "./flags.ts";

const links = (): Promise<typeof import("./commands/link.ts")> => import("./commands/link.ts");

export function defineLink(program: Command, games: Games): void {
  program
    .command("link")
    .description("share your matches, scores, settings and seats with your other devices")
    .argument("[link]", "the private link of another device, to join it (default: show this device's)")
    .option("--server <url>", "the server to make a link on, or the new address of the link's server")
    .addOption(new Option("--replace", "make a new link, and stop the old one").conflicts("server"))
    .addOption(
      new Option("--unlink", "stop syncing this device, which keeps its data").conflicts([
        "server",
        "replace",
      ]),
    )
    .addOption(passwordFileFlag())
    .addOption(ratingsFlag())
    .addHelpText(
      "after",
      examples("link --server http://192.168.1.20:7654", "link 'http://192.168.1.20:7654/#/link/key/…'"),
    )
    .action(async (link, flags) => (await links()).link(games, link, flags));

  program
    .command("sync")
    .description("send and fetch what is new now; a linked device also does this by itself")
    .addOption(passwordFileFlag())
    .action(async (flags) => (await links()).sync(games, flags));
}
