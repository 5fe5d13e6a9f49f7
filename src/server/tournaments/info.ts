/** What clients are told of a tournament. No key is ever part of it. */
import { at } from "../../core/lists.ts";
import type { EntrantMessage, ListedMatch, Standing, TournamentInfo } from "../../protocol/tournaments.ts";
import type { StoredTournament } from "../../store/sql/tournament-store.ts";
import { formats } from "../../tournaments/formats.ts";
import { standingsOf } from "../../tournaments/standings.ts";
import type { EntrantId, LiveMatch, Tournament } from "../../tournaments/types.ts";

const PLAYING_LISTED = 32;
/** Six rounds and the winner. */
const BRACKET_COLUMNS = 7;

export function listMatch(
  { entrants }: Tournament,
  table: LiveMatch,
  ranks: ListedMatch["ranks"] = null,
): ListedMatch {
  return {
    id: table.id,
    round: table.round,
    players: table.entrants.map((id) => at(entrants, id).player.name),
    ranks,
  };
}

/** One version of a tournament, with its standings worked out once for everybody who asks. */
export class Snapshot {
  readonly stored: StoredTournament;
  readonly standings: readonly Standing[];
  readonly #byEntrant: ReadonlyMap<EntrantId, Standing>;
  readonly #tables: ReadonlyMap<EntrantId, LiveMatch>;

  constructor(stored: StoredTournament) {
    this.stored = stored;
    this.standings = standingsOf(stored.state);
    this.#byEntrant = new Map(this.standings.map((standing) => [standing.player, standing]));
    this.#tables = new Map(
      stored.state.tables.flatMap((table) => table.entrants.map((id) => [id, table] as const)),
    );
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
    const { status, isEnding, round, rounds, endsAt, matchCount, tables, entrants, bracket } = state;
    const playing = new Set(this.standings.flatMap(({ player }) => this.#tables.get(player) ?? []));
    return {
      id,
      url,
      ...terms,
      rounds,
      status,
      isEnding,
      round,
      timeMs:
        terms.minutes === null || endsAt === undefined || isEnding
          ? undefined
          : Math.max(0, endsAt - Date.now()),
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
        .map((slots) =>
          slots.map((slot) => (slot === null ? null : slot !== "bye" && at(entrants, slot).player.name)),
        ),
    };
  }

  entrant(player: EntrantId): EntrantMessage {
    const { entrants } = this.stored.state;
    const { player: own, status } = at(entrants, player);
    const table = this.#tables.get(player);
    const seat = table?.entrants.indexOf(player) ?? 0;
    const match = table
      ? {
          id: table.id,
          seat,
          round: table.round,
          opponent: at(entrants, at(table.entrants, 1 - seat)).player.name,
        }
      : null;
    return { type: "entrant", player, name: own.name, status, standing: this.#byEntrant.get(player), match };
  }
}
