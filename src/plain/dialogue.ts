import type { Device } from "../client/device.ts";
import type { Choices } from "../client/setup/setup.ts";
import type { Frame, Table } from "../client/table.ts";
import type { GameTypes } from "../core/rules.ts";
import type { Prompter } from "./prompter.ts";

/** One game's part of plain mode. The loop around it, and the `!` commands, are the same for all. */
export interface Dialogue<T extends GameTypes = GameTypes> {
  /** What to type, for `!help`. */
  help(config: T["config"]): string;
  /** Asks for the choices that the flags did not give. */
  setUp?(io: Prompter, choices: Choices, device: Device): Promise<Choices>;
  /** Describes what has happened since the previous frame. */
  show(frame: Frame<T>): string[];
  /** Describes the current position, for a player who resumes or joins a match. */
  position(frame: Frame<T>): string[];
  /** Asks until the table has accepted one move. */
  turn(io: Prompter, table: Table<T>): Promise<void>;
  /** How the match ended. */
  ending(frame: Frame<T>): string[];
  /** Runs after the finished match is saved. Returns true to start a rematch. */
  finish?(io: Prompter, table: Table<T>, device: Device): Promise<boolean>;
}
