/** Runs screens on the terminal until the last is left, or the program is told to stop. */
import type { ReactElement } from "react";
import type { Device } from "../client/device.ts";
import type { Agent } from "../core/agent.ts";
import { at } from "../core/lists.ts";
import { Refused, refuse } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { App } from "./app.tsx";
import { Display } from "./io/display.ts";
import type { Reply } from "./io/keyboard.ts";
import { isCharacter } from "./io/keys.ts";
import { Tty } from "./io/tty.ts";
import { createRenderer } from "./layout/renderer.ts";
import { Shell } from "./shell.ts";

const QUIT_KEYS = ["ctrl+c", "ctrl+d"];
/** Quitting waits for the keys typed before it, but not for one that is stuck. */
const QUIT_PATIENCE_MS = 3000;
/** A computer that answers within this is shown in the same frame as the move it answers. */
const NOTICEABLE_MS = 15;

/** A computer thinks in this thread, so a slow one lets the screen show whose turn it is first. */
function considerate<T extends GameTypes>(agent: Agent<T>, display: Display): Agent<T> {
  let isSlow = true;
  return {
    start: (message) => agent.start(message),
    end: (message) => agent.end?.(message),
    reset: async () => (await agent.reset?.()) ?? [],
    close: () => agent.close?.(),
    async turn(message) {
      if (isSlow) await display.paint();
      const start = performance.now();
      const move = await agent.turn(message);
      isSlow = performance.now() - start > NOTICEABLE_MS;
      return move;
    },
  };
}

class Run {
  readonly #tty = new Tty();
  readonly #display = new Display({
    size: () => this.#tty.size(),
    write: (text) => this.#tty.write(this.#isOver ? "" : text),
  });
  readonly #shell: Shell;
  readonly #renderElement = createRenderer((error) => this.#end(error));
  #window = this.#tty.size();
  /** The keys that have come since there was last none to handle, and how many of them have been. */
  #waiting: string[] = [];
  #handled = 0;
  #isOver = false;
  #end: (failure?: unknown) => void = () => {};

  constructor(device: Device) {
    this.#shell = new Shell(device, this.#display, () => this.#render());
  }

  async show(first: (shell: Shell) => ReactElement | Promise<ReactElement>): Promise<void> {
    const shell = this.#shell;
    const { device } = shell;
    const { warn, agent } = device;
    const ended = new Promise<unknown>((resolve) => {
      this.#end = (failure) => {
        this.#isOver = true;
        resolve(failure);
      };
    });
    device.warn = (message) => shell.warn(message);
    device.agent = async (...seat) => considerate(await agent(...seat), this.#display);
    try {
      const screen = await first(shell);
      this.#tty.open({
        key: (key) => this.#press(key),
        redraw: () => this.#redraw(),
        hangUp: () => this.#end(),
      });
      shell.open(screen);
      const failure = await ended;
      if (failure) throw failure;
    } finally {
      this.#renderElement(null);
      await shell.close();
      this.#tty.close();
      Object.assign(device, { warn, agent });
      for (const line of shell.farewells.values()) warn(line);
    }
  }

  /** Also applies at once whatever state the screens have set. */
  #render(): void {
    if (this.#shell.stack.length === 0) this.#end();
    if (this.#isOver) return;
    this.#renderElement(<App shell={this.#shell} window={this.#window} quit={() => this.#end()} />);
  }

  #redraw(): void {
    this.#window = this.#tty.size();
    this.#render();
    this.#display.repaint();
  }

  #press(key: string): void {
    if (QUIT_KEYS.includes(key)) this.#quitIfStuck();
    if (this.#waiting.push(key) === 1) this.#work().catch(this.#end);
  }

  #quitIfStuck(): void {
    const handled = this.#handled;
    const check = (): void => (handled === this.#handled ? this.#end() : this.#quitIfStuck());
    if (!this.#isOver) setTimeout(check, QUIT_PATIENCE_MS).unref();
  }

  /** Handles the keys one at a time, each after the last has had its full effect. */
  async #work(): Promise<void> {
    for (;;) {
      await this.#shell.keyboard.ready(() => this.#render());
      if (this.#isOver || this.#handled === this.#waiting.length) break;
      const reply = await this.#handleNext().catch((error: unknown) => {
        if (error instanceof Refused) return refuse(error.code, error.message);
        throw error;
      });
      if (reply && !reply.ok) this.#shell.say(reply.message);
    }
    this.#waiting = [];
    this.#handled = 0;
  }

  async #handleNext(): Promise<Reply> {
    const first = this.#handled++;
    const key = at(this.#waiting, first);
    if (QUIT_KEYS.includes(key)) return this.#end();
    if (key === "ctrl+z") this.#tty.suspend();
    if (key === "ctrl+z" || key === "ctrl+l") return this.#redraw();
    const binding = this.#shell.keyboard.find(key);
    if (binding) this.#shell.say(undefined);
    if (!binding?.write || !isCharacter(key)) return binding?.run(key);
    while (isCharacter(this.#waiting[this.#handled] ?? "")) this.#handled++;
    return binding.write(this.#waiting.slice(first, this.#handled).join(""));
  }
}

/** If `first` fails, the terminal is never taken over. */
export function runScreens(
  device: Device,
  first: (shell: Shell) => ReactElement | Promise<ReactElement>,
): Promise<void> {
  return new Run(device).show(first);
}
