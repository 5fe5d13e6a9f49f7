/** The registry of dialogues, by game. Each is loaded only when it is played. */
import type { Game } from "../../core/game.ts";
import type { Dialogue } from "../dialogue.ts";

const dialogues: Readonly<Record<string, () => Promise<{ dialogue: Dialogue }>>> = {
  rps: () => import("./rps.ts"),
  battleship: () => import("./battleship.ts"),
  "golden-rush": () => import("./golden-rush.ts"),
};

export async function dialogueOf(game: Game): Promise<Dialogue> {
  const load = Object.hasOwn(dialogues, game.id) && dialogues[game.id];
  return load ? (await load()).dialogue : (await import("./generic.ts")).genericDialogue(game);
}
