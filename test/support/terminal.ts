/** Runs the built command in a real pseudo-terminal, and reads the screen as a terminal would show it. */
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import type { User } from "./command.ts";

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  ctrlC: "\x03",
};

const [BEGIN_FRAME, END_FRAME] = ["\x1b[?2026h", "\x1b[?2026l"];

export function openTerminal(user: User, args: readonly string[], { cols = 80, rows = 24, env = {} } = {}) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const variables = Object.entries({ ...user.env, TERM: "xterm-256color", LC_ALL: "C.UTF-8", ...env });
  const pty = spawn(process.execPath, [user.command, ...args], {
    cols,
    rows,
    cwd: user.folder,
    env: Object.fromEntries(variables.filter(([, value]) => value !== undefined)),
  });
  let bytes = "";
  let held = "";
  let isRunning = true;
  pty.onData((data) => {
    bytes += data;
    held += data;
    // A frame may come in pieces. As in a real terminal, it is drawn only once it is whole.
    const begun = held.lastIndexOf(BEGIN_FRAME);
    const end = begun > held.lastIndexOf(END_FRAME) ? begun : held.length;
    terminal.write(held.slice(0, end));
    held = held.slice(end);
  });
  onTestFinished(() => void (isRunning && pty.kill("SIGKILL")));

  const linesFrom = (first: number) =>
    Array.from({ length: terminal.buffer.active.length - first }, (_, row) =>
      terminal.buffer.active.getLine(first + row)?.translateToString(true, 0, terminal.cols),
    ).join("\n");
  const screen = () => linesFrom(terminal.buffer.active.baseY);

  return {
    pty,
    terminal,
    screen,
    /** The screen, and all that has scrolled off it. */
    scrollback: () => linesFrom(0),
    /** Everything that the program wrote, control codes included. */
    bytes: () => bytes,
    type: (keys: string) => pty.write(keys),
    sees: (text: string | RegExp) => expect.poll(screen).toMatch(text),
    resize(newCols: number, newRows: number) {
      terminal.resize(newCols, newRows);
      pty.resize(newCols, newRows);
    },
    /** The exit status, once all output has been drawn. */
    ended: new Promise<number>((resolve) => {
      pty.onExit(({ exitCode }) => {
        isRunning = false;
        terminal.write(held, () => resolve(exitCode));
      });
    }),
  };
}
