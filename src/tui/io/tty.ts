/** The terminal itself: taking it over, and giving it back however the program ends. */
import { hasUnicode, toAscii } from "./ascii.ts";
import type { Size } from "./display.ts";
import { KeyReader } from "./keys.ts";

/** The alternate screen, with no cursor and no wrapping at the right edge. */
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** How long the rest of an escape sequence may lag before its start counts as the Esc key. */
const ESCAPE_MS = 50;
const USUAL_SIZE: Size = { width: 80, height: 24 };

export interface TtyListener {
  key(key: string): void;
  /** The window has a new size, or must be drawn afresh. */
  redraw(): void;
  /** A signal or the end of input asks the program to stop. */
  hangUp(): void;
}

export class Tty {
  readonly #isUnicode = hasUnicode();
  readonly #reader = new KeyReader();
  #stopListening: (() => void)[] = [];
  #escapeTimer: NodeJS.Timeout | undefined;
  #isTaken = false;

  size(): Size {
    const { columns, rows } = process.stdout;
    return columns && rows ? { width: columns, height: rows } : USUAL_SIZE;
  }

  write(text: string): void {
    if (this.#isTaken && text) process.stdout.write(this.#isUnicode ? text : toAscii(text));
  }

  open(listener: TtyListener): void {
    const on = (source: NodeJS.EventEmitter, event: string, handle: (chunk: string) => void): void => {
      // First in line, so that the message of a crash is printed on the ordinary screen.
      source.prependListener(event, handle);
      this.#stopListening.push(() => source.off(event, handle));
    };
    for (const event of ["exit", "uncaughtExceptionMonitor"]) on(process, event, () => this.#giveBack());
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) on(process, signal, listener.hangUp);
    for (const event of ["end", "error"]) on(process.stdin, event, listener.hangUp);
    on(process.stdout, "resize", listener.redraw);
    on(process, "SIGCONT", () => {
      this.#takeOver();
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
    this.#takeOver();
    process.stdin.setEncoding("utf8").resume();
  }

  /** Stops the whole job, as Ctrl-Z does outside raw mode. With no shell to stop for, it goes straight on. */
  suspend(): void {
    if (process.platform === "win32") return;
    this.#giveBack();
    process.kill(0, "SIGTSTP");
    this.#takeOver();
  }

  close(): void {
    clearTimeout(this.#escapeTimer);
    this.#giveBack();
    for (const stop of this.#stopListening.splice(0)) stop();
    process.stdin.pause();
  }

  #takeOver(): void {
    if (this.#isTaken) return;
    process.stdin.setRawMode(true);
    process.stdout.write(TAKE_OVER);
    this.#isTaken = true;
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    process.stdout.write(GIVE_BACK);
    process.stdin.setRawMode(false);
  }
}
