import type { Device } from "../client/device.ts";
import type { Game } from "../core/game.ts";
import { unwrap } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import type { Prompter } from "./prompter.ts";

/** Registers `!rules` for a match that is being set up, and returns their config. */
export function addRulesCommand<T extends GameTypes>(
  io: Prompter,
  game: Game<T>,
  settings: unknown,
  device: Device,
): T["config"] {
  const config = unwrap(game.rules.configure(settings ?? {}));
  io.commands.set("!rules", {
    help: "show the rules",
    run: () => io.say(game.wording.rules(config, device.readFile)),
  });
  return config;
}
