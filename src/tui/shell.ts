/** What all screens share: the screen stack, the keyboard, the display and the messages. */

import type { ReactElement } from "react";
import type { View } from "../client/actions/action.ts";
import type { Device } from "../client/device.ts";
import type { Table } from "../client/table.ts";
import { describeHowToResume } from "../client/wording/match.ts";
import type { Display } from "./io/display.ts";
import { Keyboard } from "./io/keyboard.ts";
import { bad, caution, type Paint } from "./theme.ts";

/** A warning is cleared by a timer, because the next key may come before it has been read. */
const WARNING_MS = 8000;

export interface Message {
  readonly text: string;
  readonly paint: Paint;
}

export class Shell {
  readonly device: Device;
  readonly display: Display;
  readonly keyboard = new Keyboard();
  /** Messages to print after the terminal has been restored. */
  readonly exitMessages = new Map<string, string>();
  /** Makes the screen for a view or a table. Screens open one another through it, as their imports would form a cycle. */
  readonly screenFor: (view: View | Table) => Promise<ReactElement>;
  readonly #onChange: () => void;
  /** The open tables, to be saved and closed on exit, each with a callback to run after that. */
  readonly #tables = new Map<Table, (() => Promise<void>) | undefined>();
  /** What else to do on exit, after the tables have closed. */
  readonly #held = new Set<() => Promise<void>>();
  #isClosed = false;
  #stack: readonly { readonly id: number; readonly screen: ReactElement }[] = [];
  #screensOpened = 0;
  #notice: Message | undefined;
  #warnings: readonly Message[] = [];

  /** `onChange` is called whenever the stack changes. */
  constructor(device: Device, display: Display, onChange: () => void, screenFor: Shell["screenFor"]) {
    this.screenFor = screenFor;
    this.device = device;
    this.display = display;
    this.#onChange = onChange;
  }

  get stack(): readonly { readonly id: number; readonly screen: ReactElement }[] {
    return this.#stack;
  }

  get messages(): readonly Message[] {
    return this.#notice ? [...this.#warnings, this.#notice] : this.#warnings;
  }

  open(screen: ReactElement): void {
    this.#stack = [...this.#stack, { id: this.#screensOpened++, screen }];
    this.#onChange();
  }

  /** Replaces the top screen, or every screen from `depth` upwards. The bottom one has depth 1. */
  replace(screen: ReactElement, depth = this.#stack.length): void {
    this.#stack = this.#stack.slice(0, depth - 1);
    this.open(screen);
  }

  /** Goes back by one screen, or to the one at `depth`. Going back from the only screen ends the program. */
  back(depth = this.#stack.length - 1): void {
    this.#stack = this.#stack.slice(0, depth);
    this.#onChange();
  }

  /** Shows a notice until the next key. */
  notify(text: string | undefined, paint: Paint = bad): void {
    this.#notice = text === undefined ? undefined : { text, paint };
    void this.display.paint();
  }

  warn(text: string): void {
    const warning = { text, paint: caution };
    this.exitMessages.set(text, text);
    this.#warnings = [...this.#warnings, warning];
    void this.display.paint();
    setTimeout(() => {
      this.#warnings = this.#warnings.filter((each) => each !== warning);
      void this.display.paint();
    }, WARNING_MS).unref();
  }

  /** Registers a table to be closed on exit. If the shell has closed already, the table is closed at once. */
  track(table: Table, onLeave?: () => Promise<void>): void {
    this.#tables.set(table, onLeave);
    if (this.#isClosed) void this.leave(table);
  }

  /** Unregisters a table without closing it. Returns false if it was not registered. */
  untrack(table: Table): boolean {
    if (table.savedAs) this.exitMessages.delete(table.savedAs);
    return this.#tables.delete(table);
  }

  /** Saves and closes a table. Returns instructions for resuming it, if the match is unfinished. */
  async leave(table: Table): Promise<string | undefined> {
    const onLeave = this.#tables.get(table);
    this.untrack(table);
    await table.close();
    await onLeave?.();
    const resumeTip = describeHowToResume(table);
    if (resumeTip) this.exitMessages.set(table.savedAs ?? resumeTip, resumeTip);
    return resumeTip;
  }

  /** Registers something to be done on exit. Returns a function that does it sooner. It is done only once. */
  hold(release: () => Promise<void>): () => Promise<void> {
    const once = async (): Promise<void> => (this.#held.delete(once) ? release() : undefined);
    this.#held.add(once);
    if (this.#isClosed) void once();
    return once;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([...this.#tables.keys()].map((table) => this.leave(table)));
    await Promise.allSettled([...this.#held].map((release) => release()));
  }
}
