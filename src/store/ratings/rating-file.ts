import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MAX_RATING_LINE_LENGTH } from "../../core/limits.ts";
import type { Line } from "../../core/lines.ts";
import type { SavedText } from "../../core/saved-text.ts";
import { counted, grouped, printable, quote } from "../../core/text.ts";
import { makePrivateFolder } from "../../node/data-folder.ts";
import { causeOf } from "../../node/files.ts";
import type { Rating, RatingStore } from "../types.ts";
import { withLock } from "./lock.ts";
import { allRatings, appendRatings, findLine, withName, withScore } from "./rating-list.ts";
import { EMPTY, encode, load, replace } from "./rating-text.ts";

const FILE_NAME = "rating.txt";
/** How long to wait for another game's lock. After a failure the wait is short, so that no throw waits long again. */
const LOCK_WAIT_MS = 20_000;
const RETRY_WAIT_MS = 200;

/** Stands for the data folder's own file in what is stored, so that the folder can be moved. */
const IN_DATA_FOLDER = ":data:";

/** The file that was asked for, else `./rating.txt` if there is one, else the data folder's. */
export function findRatings(asked: string | undefined, dataFolder: string): { path: string; source: string } {
  const own = resolve(dataFolder, FILE_NAME);
  const path = asked === IN_DATA_FOLDER ? own : resolve(asked ?? (existsSync(FILE_NAME) ? FILE_NAME : own));
  return { path, source: path === own ? IN_DATA_FOLDER : path };
}

interface RatingFileOptions {
  readonly source?: string;
  readonly warn: (message: string) => void;
  readonly readOnly: boolean;
}

/** Ratings in a text file that people also edit. It is read afresh for every change. */
export class RatingFile implements RatingStore {
  readonly file: string;
  readonly source: string;
  readonly #warn: (message: string) => void;
  readonly #readOnly: boolean;
  /** Points that are not in the file. They are tried again at each `flush`. */
  readonly #unwritten = new Map<string, bigint>();
  /** What has been said about lines that cannot be read. */
  readonly #told = new Set<string>();
  #hasFailed = false;
  #hasWarned = false;

  constructor(file: string, { source = file, warn, readOnly }: RatingFileOptions) {
    this.file = file;
    this.source = source;
    this.#warn = warn;
    this.#readOnly = readOnly;
  }

  changedAt(): number | undefined {
    return statSync(this.file, { throwIfNoEntry: false })?.mtime.getTime();
  }

  async read(name: string): Promise<bigint> {
    const file = this.#loadOrWarn();
    const own = findLine(file.text, name);
    if (own && !own.reading) this.#warnOfLine(name, own.line);
    if (!own && !encode({ ...file, text: name })) this.#warnOfName(name);
    return (own?.reading?.score ?? 0n) + (this.#unwritten.get(name) ?? 0n);
  }

  async list(): Promise<Rating[]> {
    const { ratings, firstUnread, unread } = allRatings(this.#loadOrWarn().text);
    if (firstUnread) {
      const others = unread > 1 ? `, or on ${counted(unread - 1, "later line")}` : "";
      this.#tell(`Cannot read a name and a whole number on ${this.#describe(firstUnread)}${others}.`);
    }
    return ratings;
  }

  add(name: string, points: number | bigint): Promise<void> {
    this.#unwritten.set(name, BigInt(points) + (this.#unwritten.get(name) ?? 0n));
    return this.flush();
  }

  rename(from: string, to: string): Promise<void> {
    return this.#change(existsSync(this.file), (path) => {
      const file = load(path);
      const text = withName(file.text, from, to);
      if (text === file.text) return;
      const bytes = encode({ ...file, text });
      if (bytes) replace(path, bytes);
      else this.#warnOfName(to);
    });
  }

  /** If the file cannot take them all, they are tried one by one. */
  async addPeople(ratings: readonly Rating[]): Promise<void> {
    let left = ratings;
    await this.#change(ratings.length > 0, (path) => {
      const file = load(path);
      const bytes = encode({ ...file, text: appendRatings(file.text, ratings) });
      if (!bytes) return;
      replace(path, bytes);
      left = [];
    });
    for (const { name, score } of left) this.#unwritten.set(name, score);
    return this.flush();
  }

  flush(): Promise<void> {
    return this.#change(this.#unwritten.size > 0, (path) => {
      for (const [name, points] of this.#unwritten) this.#write(path, name, points);
    });
  }

  /** Runs `write` under the file's lock. */
  async #change(isNeeded: boolean, write: (path: string) => void): Promise<void> {
    if (this.#readOnly || !isNeeded) return;
    try {
      makePrivateFolder(dirname(this.file));
      // Writing to the real path preserves a symbolic link, and gives every name of the file the same lock.
      const path = existsSync(this.file)
        ? realpathSync(this.file)
        : join(realpathSync(dirname(this.file)), basename(this.file));
      await withLock(path, this.#hasFailed ? RETRY_WAIT_MS : LOCK_WAIT_MS, () => write(path));
      this.#hasFailed = false;
    } catch (error) {
      this.#hasFailed = true;
      this.#warnOfWrite(causeOf(error));
    }
  }

  /** Points that have no safe place in the file wait until it is mended. */
  #write(path: string, name: string, points: bigint): void {
    const file = load(path);
    const own = findLine(file.text, name);
    if (own && !own.reading) {
      this.#warnOfLine(name, own.line);
      return;
    }
    const text = own?.reading
      ? withScore(file.text, own.line, own.reading, own.reading.score + points)
      : appendRatings(file.text, [{ name, score: points }]);
    const bytes = encode({ ...file, text });
    if (!bytes) {
      this.#warnOfName(name);
      return;
    }
    replace(path, bytes);
    this.#unwritten.delete(name);
  }

  #warnOfLine(name: string, line: Line): void {
    const isTooLong = line.text.length > MAX_RATING_LINE_LENGTH;
    const limit = isTooLong ? ` The limit for a line is ${grouped(MAX_RATING_LINE_LENGTH)} characters.` : "";
    this.#tell(
      `Cannot read one whole number for ${name} on ${this.#describe(line)}. ${name} plays from 0, and the file is left as it is. Mend that line, or add one with just the name and a score.${limit}`,
    );
  }

  #tell(message: string): void {
    if (!this.#told.has(message)) this.#warn(message);
    this.#told.add(message);
  }

  #warnOfName(name: string): void {
    this.#warnOfWrite(`its encoding, Windows-1252, cannot hold the name ${quote(name)}. Save it as UTF-8`);
  }

  #warnOfWrite(cause: string): void {
    this.#warnOnce(
      `Cannot write ${printable(this.file)}: ${cause}. Play goes on, but ratings are not saved.`,
    );
  }

  #describe({ number, text }: Line): string {
    return `line ${number} of ${printable(this.file)}, ${quote(text)}`;
  }

  #loadOrWarn(): SavedText {
    try {
      return load(this.file);
    } catch (error) {
      this.#warnOnce(
        `Cannot read ${printable(this.file)}: ${causeOf(error)}. Ratings start at 0, and are not saved.`,
      );
      return EMPTY;
    }
  }

  #warnOnce(message: string): void {
    if (!this.#hasWarned) this.#warn(message);
    this.#hasWarned = true;
  }
}
