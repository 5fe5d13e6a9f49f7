/** The registry of dialogues, by game. Each is loaded only when it is played. */
import type { Game } from "../../core/game.ts";
import type { Dialogue } from "../dialogue.ts";

const dialogues: Readonly<Record<string, () => Promise<{ dialogue: Dialogue }>>> = {
  rps: () => import("./rps.ts"),
  battleship: () => import("./battleship.ts"),
  "golden-rush": () => import("./golden-rush.ts"),
};

export async function dialogueOf(game: Game): Promise<Dialogue> {
  const load = dialogues[game.id];
  if (!load) throw new Error(`${game.title} has no plain dialogue.`);
  return (await load()).dialogue;
}
