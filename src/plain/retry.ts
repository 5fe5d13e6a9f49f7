/** Trying a mistake again: one move, how it compares, and then another try or the rest of the match. */
import type { Device } from "../client/device.ts";
import type { Table } from "../client/table.ts";
import { dialogueOf } from "./games/index.ts";
import { matchCommands, playTable, playUntil, Rematch } from "./play.ts";
import type { Prompter } from "./prompter.ts";
import { askToChoose } from "./questions.ts";

const CHOICES = [
  { word: "again", label: "Try another move" },
  { word: "on", label: "Play on from here" },
  { word: "quit", label: "Quit" },
];

export async function playRetry(io: Prompter, device: Device, first: Table): Promise<void> {
  const dialogue = await dialogueOf(first.game);
  const tryOnce = async (table: Table): Promise<string> => {
    io.help = dialogue.help(table.frame.config);
    io.say(dialogue.position(table.frame), table.frame.exercise?.remark ?? []);
    await playUntil(io, table, dialogue, {}, ({ exercise }) => exercise?.hasMoved === true);
    io.say(table.frame.exercise?.remark ?? [], "");
    const choices = CHOICES.filter(({ word }) => word !== "on" || !table.frame.outcome);
    return (await askToChoose(io, "This is practice. What next?", choices)).word;
  };
  for (let table = first; ; table = await table.rematch()) {
    const word = await io
      .withCommands(
        () => matchCommands(io, device, table),
        () => tryOnce(table),
      )
      .catch((error: unknown) => (error instanceof Rematch ? "again" : Promise.reject(error)));
    if (word === "quit") return table.close();
    if (word === "on") return playTable(io, device, table, {});
  }
}
