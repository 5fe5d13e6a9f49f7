/** Runs screens on the terminal until the last is left, or the program is told to stop. */
import type { ReactElement } from "react";
import type { Answer } from "../client/actions/action.ts";
import type { Device, PasswordQuestion } from "../client/device.ts";
import type { Agent } from "../core/agent.ts";
import { at } from "../core/lists.ts";
import { Refused } from "../core/result.ts";
import type { GameTypes } from "../core/rules.ts";
import { App } from "./app.tsx";
import { Display } from "./io/display.ts";
import { isCharacter } from "./io/keys.ts";
import { Tty } from "./io/tty.ts";
import { createRenderer } from "./layout/renderer.ts";
import { Password } from "./screens/password.tsx";
import { screenFor } from "./screens/views.tsx";
import { Shell } from "./shell.ts";

const QUIT_KEYS = ["ctrl+c", "ctrl+d"];
/** A screen, or a stack of them with the top one last. */
type Screens = ReactElement | ReactElement[];

/** A quit key waits for the keys before it, unless one of them takes longer than this. */
const QUIT_TIMEOUT_MS = 3000;
/** A bot that moves within this time is painted in the same frame as the player's move. */
const SLOW_TURN_MS = 15;

/** Wraps a bot so that the screen is painted before a slow turn, which blocks this thread. */
function withPaintBeforeTurn<T extends GameTypes>(agent: Agent<T>, display: Display): Agent<T> {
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
      isSlow = performance.now() - start > SLOW_TURN_MS;
      return move;
    },
  };
}

class ScreenRunner {
  readonly #tty = new Tty();
  readonly #display = new Display({
    size: () => this.#tty.size(),
    write: (text) => this.#tty.write(this.#isOver ? "" : text),
  });
  readonly #shell: Shell;
  readonly #renderElement = createRenderer((error) => this.#end(error));
  #window = this.#tty.size();
  /** The queue of keys, and how many of them have been handled. Both are reset when all have been. */
  #queue: string[] = [];
  #handled = 0;
  /** The effect of the latest key, and what ends the wait for it. */
  #handling: Promise<void> = Promise.resolve();
  #stopWaiting: () => void = () => {};
  #isOver = false;
  #end: (failure?: unknown) => void = () => {};

  constructor(device: Device) {
    this.#shell = new Shell(
      device,
      this.#display,
      () => this.#render(),
      (view) => screenFor(this.#shell, view),
    );
  }

  async show(first: (shell: Shell) => Screens | Promise<Screens>): Promise<void> {
    const shell = this.#shell;
    const { device } = shell;
    const { warn, agent, askPassword } = device;
    const ended = new Promise<unknown>((resolve) => {
      this.#end = (failure) => {
        this.#isOver = true;
        resolve(failure);
      };
    });
    device.warn = (message) => shell.warn(message);
    device.agent = async (...seat) => withPaintBeforeTurn(await agent(...seat), this.#display);
    try {
      const screens = [await first(shell)].flat();
      this.#tty.open({
        key: (key) => this.#press(key),
        redraw: () => this.#redraw(),
        terminate: () => this.#end(),
      });
      device.askPassword = (question) => this.#askPassword(question);
      for (const screen of screens) shell.open(screen);
      const failure = await ended;
      if (failure) throw failure;
    } finally {
      this.#renderElement(null);
      await shell.close();
      this.#tty.close();
      Object.assign(device, { warn, agent, askPassword });
      for (const line of shell.exitMessages.values()) warn(line);
    }
  }

  /** Renders synchronously, including any pending state of the screens. */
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
    if (this.#queue.push(key) === 1) this.#drainQueue().catch(this.#end);
  }

  #quitIfStuck(): void {
    const handled = this.#handled;
    const check = (): void => (handled === this.#handled ? this.#end() : this.#quitIfStuck());
    if (!this.#isOver) setTimeout(check, QUIT_TIMEOUT_MS).unref();
  }

  /** Handles the keys one at a time, each after the last has had its full effect. */
  async #drainQueue(): Promise<void> {
    for (;;) {
      await this.#shell.keyboard.ready(() => this.#render());
      if (this.#isOver || this.#handled === this.#queue.length) break;
      this.#handling = this.#handleNext().then(
        (result) => (result && !result.ok ? this.#shell.notify(result.message) : undefined),
        (error: unknown) => (error instanceof Refused ? this.#shell.notify(error.message) : this.#end(error)),
      );
      await this.#waitFor(this.#handling);
    }
    this.#queue = [];
    this.#handled = 0;
  }

  #waitFor(handling: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      this.#stopWaiting = resolve;
      void handling.then(resolve);
    });
  }

  /** The key that led here has not yet had its full effect, so the next keys are let past it until the answer comes. */
  async #askPassword(question: PasswordQuestion): Promise<string | undefined> {
    const [shell, asking] = [this.#shell, this.#handling];
    const password = await new Promise<string | undefined>((answer) => {
      shell.notify(undefined);
      shell.open(<Password {...question} answer={answer} />);
      this.#stopWaiting();
    });
    shell.back();
    this.#handling = asking;
    shell.keyboard.waitFor(this.#waitFor(asking));
    return password;
  }

  async #handleNext(): Promise<Answer> {
    const first = this.#handled++;
    const key = at(this.#queue, first);
    if (QUIT_KEYS.includes(key)) return this.#end();
    if (key === "ctrl+z") this.#tty.suspend();
    if (key === "ctrl+z" || key === "ctrl+l") return this.#redraw();
    if (this.#shell.keyboard.dropsKey()) return;
    const binding = this.#shell.keyboard.find(key);
    if (binding) this.#shell.notify(undefined);
    if (!binding?.write || !isCharacter(key)) return binding?.run(key);
    while (isCharacter(this.#queue[this.#handled] ?? "")) this.#handled++;
    return binding.write(this.#queue.slice(first, this.#handled).join(""));
  }
}

/** If `first` fails, the terminal never enters full-screen mode. */
export function runScreens(
  device: Device,
  first: (shell: Shell) => Screens | Promise<Screens>,
): Promise<void> {
  return new ScreenRunner(device).show(first);
}
