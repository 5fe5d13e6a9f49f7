/** What all screens share: the stack that they stand in, the keyboard, the display and the messages. */

import type { ReactElement } from "react";
import type { Device } from "../client/device.ts";
import type { Table } from "../client/table.ts";
import { describeWayBack } from "../client/wording/match.ts";
import type { Display } from "./io/display.ts";
import { Keyboard } from "./io/keyboard.ts";
import { bad, type Paint, wary } from "./theme.ts";

/** A warning outlasts the next key, which may already be on its way. */
const WARNING_MS = 8000;

export interface Message {
  readonly text: string;
  readonly paint: Paint;
}

export class Shell {
  readonly device: Device;
  readonly display: Display;
  readonly keyboard = new Keyboard();
  /** What to print once the terminal has been given back. */
  readonly farewells = new Map<string, string>();
  readonly #changed: () => void;
  /** The tables to close, and so to save, if the program is stopped, each with what to do after that. */
  readonly #tables = new Map<Table, (() => Promise<void>) | undefined>();
  #isClosed = false;
  #stack: readonly { readonly id: number; readonly screen: ReactElement }[] = [];
  #screensOpened = 0;
  #notice: Message | undefined;
  #warnings: readonly Message[] = [];

  /** `changed` is called whenever the stack has. */
  constructor(device: Device, display: Display, changed: () => void) {
    this.device = device;
    this.display = display;
    this.#changed = changed;
  }

  get stack(): readonly { readonly id: number; readonly screen: ReactElement }[] {
    return this.#stack;
  }

  get messages(): readonly Message[] {
    return this.#notice ? [...this.#warnings, this.#notice] : this.#warnings;
  }

  open(screen: ReactElement): void {
    this.#stack = [...this.#stack, { id: this.#screensOpened++, screen }];
    this.#changed();
  }

  /** Puts a screen in place of the top one, or of all from the one at `depth`, counted from 1. */
  replace(screen: ReactElement, depth = this.#stack.length): void {
    this.#stack = this.#stack.slice(0, depth - 1);
    this.open(screen);
  }

  /** Going back from the only screen ends the program. */
  back(): void {
    this.#stack = this.#stack.slice(0, -1);
    this.#changed();
  }

  /** Shows a notice until the next key. */
  say(text: string | undefined, paint: Paint = bad): void {
    this.#notice = text === undefined ? undefined : { text, paint };
    void this.display.paint();
  }

  warn(text: string): void {
    const warning = { text, paint: wary };
    this.farewells.set(text, text);
    this.#warnings = [...this.#warnings, warning];
    void this.display.paint();
    setTimeout(() => {
      this.#warnings = this.#warnings.filter((each) => each !== warning);
      void this.display.paint();
    }, WARNING_MS).unref();
  }

  /** Looks after a table until it is left. One that opens too late for the program is left at once. */
  keep(table: Table, afterwards?: () => Promise<void>): void {
    this.#tables.set(table, afterwards);
    if (this.#isClosed) void this.leave(table);
  }

  /** Stops looking after a table that its rematch has closed. False if it had been left before that. */
  release(table: Table): boolean {
    if (table.savedAs) this.farewells.delete(table.savedAs);
    return this.#tables.delete(table);
  }

  /** Saves and closes a table. Returns how to come back to it, if it goes on. */
  async leave(table: Table): Promise<string | undefined> {
    const afterwards = this.#tables.get(table);
    this.release(table);
    await table.close();
    await afterwards?.();
    const way = describeWayBack(table);
    if (way) this.farewells.set(table.savedAs ?? way, way);
    return way;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([...this.#tables.keys()].map((table) => this.leave(table)));
  }
}
