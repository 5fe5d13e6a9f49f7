/** Puts the terminal in full-screen raw mode, and restores it however the program ends. */
import { hasUnicode, toAscii } from "./ascii.ts";
import type { Size } from "./display.ts";
import { KeyReader } from "./keys.ts";

/** The alternate screen, with no cursor and no wrapping at the right edge. */
const ENTER_FULL_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_FULL_SCREEN = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** How long the rest of an escape sequence may lag before its start counts as the Esc key. */
const ESCAPE_MS = 50;
const DEFAULT_SIZE: Size = { width: 80, height: 24 };

export interface TtyListener {
  key(key: string): void;
  /** The window has a new size, or must be drawn afresh. */
  redraw(): void;
  /** A signal or the end of input asks the program to stop. */
  terminate(): void;
}

export class Tty {
  readonly #isUnicode = hasUnicode();
  readonly #reader = new KeyReader();
  #stopListening: (() => void)[] = [];
  #escapeTimer: NodeJS.Timeout | undefined;
  #isFullScreen = false;

  size(): Size {
    const { columns, rows } = process.stdout;
    return columns && rows ? { width: columns, height: rows } : DEFAULT_SIZE;
  }

  write(text: string): void {
    if (this.#isFullScreen && text) process.stdout.write(this.#isUnicode ? text : toAscii(text));
  }

  open(listener: TtyListener): void {
    const on = (source: NodeJS.EventEmitter, event: string, handle: (chunk: string) => void): void => {
      // Prepended, so that the terminal is restored before a crash's message is printed.
      source.prependListener(event, handle);
      this.#stopListening.push(() => source.off(event, handle));
    };
    for (const event of ["exit", "uncaughtExceptionMonitor"]) on(process, event, () => this.#restore());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) on(process, signal, listener.terminate);
    for (const event of ["end", "error"]) on(process.stdin, event, listener.terminate);
    on(process.stdout, "resize", listener.redraw);
    on(process, "SIGCONT", () => {
      this.#enterFullScreen();
      listener.redraw();
    });
    on(process.stdin, "data", (chunk) => {
      clearTimeout(this.#escapeTimer);
      for (const key of this.#reader.push(chunk)) listener.key(key);
      // Input that came while the program was busy is read between the timer and the immediate.
      const timer = setTimeout(() => {
        setImmediate(() => timer === this.#escapeTimer && this.#reader.flush().forEach(listener.key));
      }, ESCAPE_MS);
      this.#escapeTimer = timer;
    });
    this.#enterFullScreen();
    process.stdin.setEncoding("utf8").resume();
  }

  /** Suspends the process group, as Ctrl-Z does outside raw mode. Without job control it returns at once. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.#restore();
    process.kill(0, "SIGTSTP");
    this.#enterFullScreen();
  }

  close(): void {
    clearTimeout(this.#escapeTimer);
    this.#restore();
    for (const stop of this.#stopListening.splice(0)) stop();
    process.stdin.pause();
  }

  #enterFullScreen(): void {
    if (this.#isFullScreen) return;
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER_FULL_SCREEN);
    this.#isFullScreen = true;
  }

  #restore(): void {
    if (!this.#isFullScreen) return;
    this.#isFullScreen = false;
    process.stdout.write(LEAVE_FULL_SCREEN);
    process.stdin.setRawMode(false);
  }
}
