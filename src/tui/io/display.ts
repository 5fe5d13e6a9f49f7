/**
 * Turns patches of text into terminal output. It works on whole lines, which keeps a large window quick,
 * and sends only the rows that have changed, which avoids flicker.
 */
import { range } from "../../core/lists.ts";
import { fitWidth, sliceColumns, spaces } from "../../terminal/text.ts";

/** Synchronized output: a terminal shows everything between these codes at once, or ignores them. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export const NO_AREA: Area = { x: 0, y: 0, width: 0, height: 0 };

export interface Patch extends Area {
  readonly lines: readonly string[];
  /** The z-index of an overlay: higher is on top. Patches without one never overlap. */
  readonly level?: number;
}

export function compose(patches: readonly Patch[], { width, height }: Size): string[] {
  const ordered = patches.toSorted((a, b) => (a.level ?? 0) - (b.level ?? 0) || a.x - b.x);
  return range(height).map((row) => {
    let [line, column] = ["", 0];
    for (const patch of ordered) {
      const end = Math.min(width, patch.x + patch.width);
      if (row < patch.y || row >= patch.y + patch.height || end <= patch.x) continue;
      const text = fitWidth(patch.lines[row - patch.y] ?? "", end - patch.x);
      if (patch.x >= column) line += spaces(patch.x - column) + text;
      else line = sliceColumns(line, 0, patch.x) + text + sliceColumns(line, end, width);
      column = Math.max(column, end);
    }
    return line + spaces(width - column);
  });
}

/** The output that redraws the changed rows, without clearing the screen. */
export function changes(before: readonly string[], after: readonly string[]): string {
  const rows = after.map((line, row) => (line === before[row] ? "" : `\x1b[${row + 1};1H${line}`)).join("");
  return rows && BEGIN_FRAME + rows + END_FRAME;
}

interface Output {
  size(): Size;
  write(text: string): void;
}

export class Display {
  readonly #output: Output;
  readonly #sources = new Set<(size: Size) => Patch>();
  #shown: readonly string[] = [];
  #painting: Promise<void> | undefined;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Adds a source, which is called each time a frame is painted. Returns a function that removes it. */
  add(source: (size: Size) => Patch): () => void {
    this.#sources.add(source);
    void this.paint();
    return () => {
      this.#sources.delete(source);
      void this.paint();
    };
  }

  /** Schedules one paint, after the pending keys have been handled. */
  paint(): Promise<void> {
    this.#painting ??= new Promise((resolve) => {
      setImmediate(() => {
        this.#painting = undefined;
        const size = this.#output.size();
        const rows = compose(
          [...this.#sources].map((source) => source(size)),
          size,
        );
        this.#output.write(changes(this.#shown, rows));
        this.#shown = rows;
        resolve();
      });
    });
    return this.#painting;
  }

  /** Redraws every row, for when the terminal's contents may have been lost, as after a resize. */
  repaint(): void {
    this.#shown = [];
    void this.paint();
  }
}
