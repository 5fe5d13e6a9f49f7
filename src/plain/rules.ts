import type { Device } from "../client/device.ts";
import type { Game } from "../core/game.ts";
import { unwrap } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import type { Conversation } from "./conversation.ts";

/** Makes `!rules` tell the rules under these settings, and returns their config. */
export function offerRules<T extends GameTypes>(
  io: Conversation,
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
