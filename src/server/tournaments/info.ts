/** What clients are told of a tournament. No key is ever part of it. */
import { at } from "../../core/lists.ts";
import type {
  BreakInfo,
  EntrantMessage,
  ListedMatch,
  Missing,
  Pairing,
  Standing,
  TournamentInfo,
} from "../../protocol/tournaments.ts";
import type { StoredTournament } from "../../store/sql/tournament-store.ts";
import { takesLateComers } from "../../tournaments/actions.ts";
import { correctionOf } from "../../tournaments/correct.ts";
import { wasMissed } from "../../tournaments/entrants.ts";
import { formats } from "../../tournaments/formats.ts";
import { isForThird, thirdPlaceOf } from "../../tournaments/knockout.ts";
import { standingsOf } from "../../tournaments/standings.ts";
import type { EntrantId, LiveMatch, Pair, Tournament } from "../../tournaments/types.ts";
import type { Absence } from "./attendance.ts";
import { codeFor } from "./codes.ts";

const PLAYING_LISTED = 32;
const CORRECTIONS_LISTED = 5;
/** Six rounds and the winner. */
const BRACKET_COLUMNS = 7;

function nameOf({ entrants }: Tournament, id: EntrantId): string {
  return at(entrants, id).player.name;
}

function timeUntil(time: number): number {
  return Math.max(0, time - Date.now());
}

function listPair(tournament: Tournament, pair: Pair): Pairing {
  const players = pair.entrants.map((entrant) => nameOf(tournament, entrant));
  return { players, isForThird: isForThird(tournament, pair) || undefined };
}

/** `ranks` are those that it ended with. A correction takes their place. */
export function listMatch(
  tournament: Tournament,
  match: LiveMatch,
  ranks: ListedMatch["ranks"] = null,
): ListedMatch {
  const { id, round } = match;
  const correction = correctionOf(tournament, id);
  return {
    id,
    round,
    ...listPair(tournament, match),
    ranks: correction?.ranks ?? ranks,
    correctedFrom: correction?.was,
  };
}

/** One version of a tournament, with its standings worked out once for everybody who asks. */
export class Snapshot {
  readonly stored: StoredTournament;
  readonly standings: readonly Standing[];
  readonly #byEntrant: ReadonlyMap<EntrantId, Standing>;
  readonly #tables: ReadonlyMap<EntrantId, LiveMatch>;
  /** During a break: each entrant's next opponent, or `null` for a bye. */
  readonly #next = new Map<EntrantId, string | null>();

  constructor(stored: StoredTournament) {
    this.stored = stored;
    this.standings = standingsOf(stored.state);
    this.#byEntrant = new Map(this.standings.map((standing) => [standing.player, standing]));
    this.#tables = new Map(
      stored.state.tables.flatMap((table) => table.entrants.map((id) => [id, table] as const)),
    );
    const { pairs = [], byes = [] } = stored.state.break ?? {};
    // Only in a Swiss does a bye mean that one sits out.
    if (stored.state.format === "swiss") for (const id of byes) this.#next.set(id, null);
    for (const {
      entrants: [a, b],
    } of pairs)
      this.#next.set(a, nameOf(stored.state, b)).set(b, nameOf(stored.state, a));
  }

  /** `after` and `limit` choose a page of the standings, and `mostPlaying` how many matches in play to list. */
  info(
    url: string,
    present: ReadonlySet<EntrantId>,
    {
      after = 0,
      limit,
      mostPlaying = PLAYING_LISTED,
    }: { after?: number; limit: number; mostPlaying?: number },
  ): TournamentInfo {
    const { id, terms, state } = this.stored;
    const { status, isEnding, round, rounds, endsAt, matchCount, tables, bracket } = state;
    const third = thirdPlaceOf(state);
    const playing = new Set(this.standings.flatMap(({ player }) => this.#tables.get(player) ?? []));
    return {
      id,
      url,
      code: codeFor(id),
      ...terms,
      rounds,
      status,
      isEnding,
      takesLateComers: takesLateComers(state),
      isHeld: state.isHeld ?? false,
      break: this.#break(),
      corrections: state.corrections
        ?.slice(-CORRECTIONS_LISTED)
        .reverse()
        .map((match) => listMatch(state, match)),
      round,
      timeMs: terms.minutes === null || endsAt === undefined || isEnding ? undefined : timeUntil(endsAt),
      playerCount: this.standings.length,
      matchCount,
      playingCount: tables.length,
      order: formats[terms.format].order.map(({ name }) => name),
      standings: this.standings.slice(after, after + limit).map((standing) => ({
        ...standing,
        online: standing.level !== undefined || present.has(standing.player),
      })),
      next: after + limit < this.standings.length ? `${after + limit}` : null,
      playing: [...playing].slice(0, mostPlaying).map((table) => listMatch(state, table)),
      bracket: bracket
        ?.slice(-BRACKET_COLUMNS)
        .map((slots) => slots.map((slot) => (slot === null ? null : slot !== "bye" && nameOf(state, slot)))),
      thirdPlace: third && {
        slots: third.entrants.map((entrant) => nameOf(state, entrant)),
        winner: third.winner === undefined ? null : nameOf(state, third.winner),
      },
    };
  }

  missing(absences: readonly Absence[]): Missing[] | undefined {
    const missing = absences
      .filter(({ entrant }) => this.#tables.has(entrant))
      .sort((a, b) => a.deadline - b.deadline)
      .map(({ entrant, deadline }) => ({
        name: nameOf(this.stored.state, entrant),
        timeMs: timeUntil(deadline),
      }));
    return missing.length > 0 ? missing : undefined;
  }

  entrant(player: EntrantId): EntrantMessage {
    const { entrants } = this.stored.state;
    const { player: own, status, games } = at(entrants, player);
    const table = this.#tables.get(player);
    const seat = table?.entrants.indexOf(player) ?? 0;
    const match = table
      ? {
          id: table.id,
          seat,
          round: table.round,
          opponent: at(entrants, at(table.entrants, 1 - seat)).player.name,
          isForThird: isForThird(this.stored.state, table) || undefined,
        }
      : null;
    const [standing, nextOpponent] = [this.#byEntrant.get(player), this.#next.get(player)];
    const latest = games.at(-1);
    const missedAgainst = latest && wasMissed(latest) ? at(entrants, latest[0]).player.name : undefined;
    return { type: "entrant", player, name: own.name, status, standing, match, nextOpponent, missedAgainst };
  }

  #break(): BreakInfo | undefined {
    const { state } = this.stored;
    if (!state.break) return undefined;
    const { pairs, byes, waitsFor, needsThem, endsAt } = state.break;
    const names = (ids: readonly EntrantId[]): string[] =>
      ids.slice(0, PLAYING_LISTED).map((id) => nameOf(state, id));
    return {
      round: pairs[0]?.round ?? state.round + 1,
      pairs: pairs.slice(0, PLAYING_LISTED).map((pair) => listPair(state, pair)),
      pairCount: pairs.length,
      byes: names(byes.filter((id) => this.#next.get(id) === null)),
      waitsFor: names(waitsFor),
      needsThem,
      timeMs: endsAt && timeUntil(endsAt),
    };
  }
}
