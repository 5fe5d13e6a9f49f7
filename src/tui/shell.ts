/** What all screens share: the stack that they stand in, the keyboard, the display and the messages. */
import type { ReactElement } from "react";
import type { Device } from "../client/device.ts";
import type { Table } from "../client/table.ts";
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
  /** The tables to close, and so to save, if the program is stopped. */
  readonly tables = new Set<Table>();
  /** What to print once the terminal has been given back. */
  readonly farewells = new Map<string, string>();
  readonly #changed: () => void;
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

  replace(screen: ReactElement): void {
    this.#stack = this.#stack.slice(0, -1);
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

  /** Saves and closes a table, and notes how to come back to it. */
  async leave(table: Table): Promise<void> {
    await table.close();
    this.tables.delete(table);
    const { savedAs, frame } = table;
    if (savedAs && !frame.outcome) this.farewells.set(savedAs, `Saved. To go on: rushambo resume ${savedAs}`);
    else if (savedAs) this.farewells.delete(savedAs);
  }
}
