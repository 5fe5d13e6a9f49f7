import type { Device } from "../client/device.ts";
import type { Choices } from "../client/setup/setup.ts";
import type { Frame, Table } from "../client/table.ts";
import type { GameTypes } from "../core/rules.ts";
import type { Conversation } from "./conversation.ts";

/** One game's part of plain mode. The loop around it, and the `!` commands, are the same for all. */
export interface Dialogue<T extends GameTypes = GameTypes> {
  /** What to type, for `!help`. */
  readonly help: string;
  /** Asks whatever the flags have left open. */
  setUp?(io: Conversation, choices: Choices, device: Device): Promise<Choices>;
  /** What has happened since the frame before. */
  show(frame: Frame<T>): string[];
  /** How things stand, for somebody who comes back to a match. */
  position(frame: Frame<T>): string[];
  /** Asks until the table has accepted one move. */
  turn(io: Conversation, table: Table<T>): Promise<void>;
  /** How the match ended. */
  ending(frame: Frame<T>): string[];
  /** The last words, once the match is saved. True asks for a rematch. */
  finish?(io: Conversation, table: Table<T>, device: Device): Promise<boolean>;
}
