import { newMatchId, startOf } from "../../core/header.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { isPerson } from "../../core/protocol.ts";
import { formatLines } from "../../core/record.ts";
import { messageOf } from "../../core/result.ts";
import type { MatchSummary, Notes, SavedMatch } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { summarise } from "../history/summary.ts";
import { countedVersions, type Version, versionOf } from "../history/versions.ts";
import { gainsIn, pointsIn } from "../players/gains.ts";
import { rivalsOf } from "./rivals.ts";

/** Keeps one match saved, by appending what is new since the last save. A clash of ids is a conflict like any other. */
export class MatchSaver {
  readonly #device: Device;
  readonly #match: Match;
  readonly #playerIds: MatchSummary["playerIds"];
  readonly #startedAt: number;
  readonly #isWorthSaving: () => boolean;
  #id: string;
  #seq: number;
  #gains: readonly number[];
  #endedAt: number | undefined;
  #rivals: readonly Version[] = [];
  #entriesSaved: number;
  #notesSaved: string;
  #copyOf: string | undefined;
  #isReplayed: boolean;
  #hasWarned = false;

  constructor(
    device: Device,
    match: Match,
    playerIds: MatchSummary["playerIds"],
    saved?: SavedMatch,
    isWorthSaving = (): boolean => true,
  ) {
    this.#playerIds = playerIds;
    this.#gains = saved?.summary.gains ?? gainsIn(match);
    this.#endedAt = saved && versionOf(saved.summary).endedAt;
    this.#isWorthSaving = isWorthSaving;
    this.#device = device;
    this.#match = match;
    this.#startedAt = saved?.summary.startedAt ?? startOf(match.header) ?? Date.now();
    this.#id = saved?.summary.id ?? match.header.id ?? newMatchId();
    this.#seq = saved?.seq ?? 0;
    this.#entriesSaved = saved ? match.entries.length : 0;
    this.#notesSaved = saved ? JSON.stringify(saved.notes) : "";
    this.#copyOf = saved?.summary.copyOf;
    this.#isReplayed = this.#copyOf !== undefined && saved?.summary.practice === true;
  }

  /** Whether this is a copy of a daily challenge. It is then practice. */
  get isReplayed(): boolean {
    return this.#isReplayed;
  }

  /** Whether another version has finished first, so that this one will never count. */
  get isBeaten(): boolean {
    const [counted] = countedVersions([...this.#rivals, this.version]).values();
    return counted?.id !== this.#id && counted?.endedAt !== undefined;
  }

  /** Whether this version gains more points. They stop at a hint. */
  get isEarning(): boolean {
    return !this.#match.isPractice && !this.#match.header.daily && !this.#isReplayed;
  }

  /** This version as it was at the last `save`, whether or not that was stored. */
  get version(): Version {
    const [id, copyOf, playerIds] = [this.#id, this.#copyOf, this.#playerIds];
    return { id, copyOf, playerIds, gains: this.#gains, endedAt: this.#endedAt };
  }

  /** The match's other versions, as they were when this one was last stored. */
  get rivals(): readonly Version[] {
    return this.#rivals;
  }

  get savedAs(): string | undefined {
    return this.#seq > 0 ? this.#id : undefined;
  }

  /** One save at a time. After a failure, the next one tries again with everything that is unsaved. */
  async save(notes: Notes, isLastTry: boolean = false): Promise<void> {
    if (this.isEarning) this.#gains = pointsIn(this.#match);
    if (this.#match.outcome) this.#endedAt ??= Date.now();
    if (!this.#isWorthSaving()) return;
    const { header, entries } = this.#match;
    const [entryCount, notesText] = [entries.length, JSON.stringify(notes)];
    if (!this.#device.saves || (entryCount === this.#entriesSaved && notesText === this.#notesSaved)) return;
    const summary = this.#summarise(notes);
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
    await this.findRivals();
  }

  /** Looks for the match's other versions, and says so when one turns out to have finished first. */
  async findRivals(): Promise<void> {
    const wasBeaten = this.isBeaten;
    // A store that cannot be read is reported when the match is next saved.
    this.#rivals = await rivalsOf(this.#device, this.version).catch(() => this.#rivals);
    if (this.isBeaten && !wasBeaten && !this.#isReplayed)
      this.#device.warn("This match was finished elsewhere first, so this version of it does not count.");
  }

  #summarise({ drafts = {} }: Notes): MatchSummary {
    const { header, entries, outcome, isPractice } = this.#match;
    const hasBegun =
      Object.values(drafts).some(Boolean) ||
      entries.some(
        (entry) => "seat" in entry && entry.seat !== "chance" && isPerson(at(header.players, entry.seat)),
      );
    const updatedAt = this.#endedAt ?? Date.now();
    return {
      ...summarise(this.#match, { id: this.#id, startedAt: this.#startedAt, updatedAt }),
      playerIds: this.#playerIds,
      gains: this.#gains,
      practice: isPractice || this.#isReplayed,
      copyOf: this.#copyOf,
      isUntouched: outcome || hasBegun ? undefined : true,
    };
  }

  /** The match was played on, or deleted, in another place. This one is kept under a new id. */
  async #fork(notes: Notes): Promise<void> {
    const id = newMatchId();
    if (this.#seq > 0) {
      const other = await this.#device.store.load(this.#id);
      this.#copyOf ??= this.#id;
      this.#isReplayed ||= this.#match.header.daily !== undefined;
      const cause = other ? "also played on" : "deleted";
      const effect = this.#isReplayed
        ? "Only the first try counts, so the copy is practice."
        : "Only the version that finishes first counts.";
      this.#device.warn(`This match was ${cause} elsewhere, so it goes on here as a copy, ${id}. ${effect}`);
    }
    this.#id = id;
    this.#seq = 0;
    this.#notesSaved = "";
    return this.save(notes);
  }
}
