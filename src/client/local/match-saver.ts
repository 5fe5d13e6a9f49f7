import { newMatchId, startOf } from "../../core/header.ts";
import type { Match } from "../../core/match.ts";
import { formatLines } from "../../core/record.ts";
import { messageOf } from "../../core/result.ts";
import type { Notes, SavedMatch } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { summarise } from "../history/summary.ts";

/** Keeps one match saved, by appending what is new since the last save. A clash of ids is a conflict like any other. */
export class MatchSaver {
  readonly #device: Device;
  readonly #match: Match;
  readonly #startedAt: number;
  #id: string;
  #seq: number;
  #entriesSaved: number;
  #notesSaved: string;
  #hasWarned = false;

  constructor(device: Device, match: Match, saved?: SavedMatch) {
    this.#device = device;
    this.#match = match;
    this.#startedAt = saved?.summary.startedAt ?? startOf(match.header) ?? Date.now();
    this.#id = saved?.summary.id ?? match.header.id ?? newMatchId();
    this.#seq = saved?.seq ?? 0;
    this.#entriesSaved = saved ? match.entries.length : 0;
    this.#notesSaved = saved ? JSON.stringify(saved.notes) : "";
  }

  get savedAs(): string | undefined {
    return this.#seq > 0 ? this.#id : undefined;
  }

  /** One save at a time. After a failure, the next one tries again with everything that is unsaved. */
  async save(notes: Notes, isLastTry: boolean = false): Promise<void> {
    const { header, entries } = this.#match;
    const [entryCount, notesText] = [entries.length, JSON.stringify(notes)];
    if (!this.#device.saves || (entryCount === this.#entriesSaved && notesText === this.#notesSaved)) return;
    const summary = summarise(this.#match, {
      id: this.#id,
      startedAt: this.#startedAt,
      updatedAt: Date.now(),
    });
    const lines = formatLines(this.#seq === 0 ? [header, ...entries] : entries.slice(this.#entriesSaved));
    try {
      const result = await this.#device.store.save({ summary, notes, seq: this.#seq, lines }, isLastTry);
      if (result === "conflict") return await this.#fork(notes);
    } catch (error) {
      if (!this.#hasWarned) this.#device.warn(`${messageOf(error)} Play goes on, unsaved.`);
      this.#hasWarned = true;
      return;
    }
    this.#seq++;
    this.#entriesSaved = entryCount;
    this.#notesSaved = notesText;
  }

  /** The match was played on in two places. Both are kept: this one under a new id. */
  #fork(notes: Notes): Promise<void> {
    this.#id = newMatchId();
    if (this.#seq > 0)
      this.#device.warn(
        `This match was also played on elsewhere, so it goes on here as a copy, ${this.#id}.`,
      );
    this.#seq = 0;
    this.#notesSaved = "";
    return this.save(notes);
  }
}
