/**
 * A match that is played on in two places has two versions, and one of them counts, for its result and its rating
 * points alike. It is the first to finish or, until one has, the one with the most points. Deleting it changes neither.
 */
import { sum } from "../../core/lists.ts";
import type { MatchSummary } from "../../store/types.ts";

/** One state of one version: a saved match, or what is kept of a deleted one. */
export interface Version extends Pick<MatchSummary, "id" | "copyOf" | "playerIds" | "gains"> {
  readonly endedAt?: number;
}

/** The id that all versions of a match have in common. */
export function originalOf({ id, copyOf = id }: Version): string {
  return copyOf;
}

/** A daily challenge that is practice never ends first, because its first try counts whenever that ends. */
export function versionOf<Summary extends MatchSummary>(summary: Summary): Summary & Version {
  const { outcome, daily, practice, updatedAt } = summary;
  return { ...summary, endedAt: outcome && !(daily && practice) ? updatedAt : undefined };
}

/** For each seat, the higher gain of two states of one match. */
export function higherGains(a: readonly number[] = [], b: readonly number[] = []): number[] {
  return (a.length > b.length ? a : b).map((_, seat) => Math.max(a[seat] ?? 0, b[seat] ?? 0));
}

function endOf({ endedAt = Number.MAX_VALUE }: Version): number {
  return endedAt;
}

/** What two states with one id come to: the gains of the first to end, or else the higher, and every known player. */
export function combined<State extends Version>(state: State, other: Version): State {
  const { gains, endedAt } = endOf(other) < endOf(state) ? other : state;
  return {
    ...state,
    playerIds: state.playerIds?.map((id, seat) => id ?? other.playerIds?.[seat] ?? null),
    gains: endOf(other) === endOf(state) ? higherGains(state.gains, other.gains) : gains,
    endedAt,
  };
}

function outranks(a: Version, b: Version): boolean {
  const points = ({ gains = [], playerIds }: Version): number =>
    sum(gains.filter((_, seat) => playerIds?.[seat] !== null));
  const lead = endOf(b) - endOf(a) || points(a) - points(b) || Number(!a.copyOf) - Number(!b.copyOf);
  return lead === 0 ? a.id < b.id : lead > 0;
}

/** The version of each match that counts, by the id of the original. */
export function countedVersions<State extends Version>(states: readonly State[]): Map<string, State> {
  const versions = new Map<string, State>();
  for (const state of states) {
    const other = versions.get(state.id);
    versions.set(state.id, other ? combined(other, state) : state);
  }
  const counted = new Map<string, State>();
  for (const version of versions.values()) {
    const rival = counted.get(originalOf(version));
    if (!rival || outranks(version, rival)) counted.set(originalOf(version), version);
  }
  return counted;
}

/** `isSpare` is set on a version that does not count. */
export type MarkedSummary = MatchSummary & { readonly isSpare?: true };

export function markSpares(summaries: readonly MatchSummary[], deleted: readonly Version[]): MarkedSummary[] {
  const counted = countedVersions<Version>([...summaries.map(versionOf), ...deleted]);
  return summaries.map((summary) =>
    counted.get(originalOf(summary))?.id === summary.id ? summary : { ...summary, isSpare: true },
  );
}
