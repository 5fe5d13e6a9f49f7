/** Whoever is present and free plays the nearest in strength. Strengths are Glicko-2 ratings. */
import glicko2 from "glicko2-lite";
import { at } from "../core/lists.ts";
import { isPerson } from "../core/protocol.ts";
import { POINTS } from "./criteria.ts";
import { MAX_ENTRANTS, seatedIn } from "./entrants.ts";
import type {
  Criterion,
  Entrant,
  EntrantId,
  Format,
  Moment,
  Pair,
  Plan,
  Strength,
  Tournament,
} from "./types.ts";

const NEWCOMER: Strength = { rating: 1500, rd: 350, vol: 0.06 };
/** The ladder ends at this many matches, whatever its time. */
const MAX_MATCHES = 200_000;
/**
 * After connecting, a bot plays its first matches without a break, so that a new version is rated quickly.
 * Then it rests one second longer after each match, so that a ladder of several months does not fill the disk
 * or reach `MAX_MATCHES`.
 */
const REST = { after: 50, stepMs: 1_000, mostMs: 1_800_000 };
/** Two who have just played each other wait this long for another opponent to come free. */
const REPEAT_WAIT_MS = 10_000;

export function strengthOf({ strength }: Entrant): Strength {
  return strength ?? NEWCOMER;
}

/** Each match is a rating period of its own. */
function rate(entrant: Entrant, opponent: Entrant, points: number): Strength {
  const [own, other] = [strengthOf(entrant), strengthOf(opponent)];
  return glicko2(own.rating, own.rd, own.vol, [[other.rating, other.rd, points]]);
}

/** A correction moves a rating by the difference that the two results would make now. */
export function afterCorrection(entrant: Entrant, opponent: Entrant, was: number, points: number): Strength {
  const own = strengthOf(entrant);
  return {
    ...own,
    rating: own.rating + rate(entrant, opponent, points).rating - rate(entrant, opponent, was).rating,
  };
}

/** What a ladder keeps of a match for one entrant. */
export function afterMatch(
  entrant: Entrant,
  opponent: Entrant,
  points: number,
  now: number,
): Partial<Entrant> {
  const streak = (entrant.streak ?? 0) + 1;
  const restMs = isPerson(entrant.player)
    ? 0
    : Math.min(REST.mostMs, Math.max(0, streak - REST.after) * REST.stepMs);
  return {
    strength: rate(entrant, opponent, points),
    streak,
    restsUntil: now + restMs,
  };
}

function plan(tournament: Readonly<Tournament>, { now, present }: Moment): Plan {
  const { entrants, draw, tables, matchCount, endsAt = Number.POSITIVE_INFINITY } = tournament;
  if (now >= endsAt || matchCount >= MAX_MATCHES) return { pairs: [], isOver: true };
  const get = (id: EntrantId): Entrant => at(entrants, id);
  const isComputer = (id: EntrantId): boolean => get(id).player.level !== undefined;
  const busy = seatedIn(tournament);
  const free = new Set(
    draw.filter((id) => get(id).status === "active" && !busy.has(id) && (present.has(id) || isComputer(id))),
  );
  // Only rested players look for a match, the longest waiting first. Their opponent may be any free player,
  // rested or not.
  const seekers = [...free]
    .filter((id) => !isComputer(id) && (get(id).restsUntil ?? 0) <= now)
    .sort((a, b) => (get(a).restsUntil ?? 0) - (get(b).restsUntil ?? 0));
  const pairs: Pair[] = [];
  for (const seeker of seekers) {
    if (!free.has(seeker)) continue;
    const { games, restsUntil = 0, wins, draws, losses } = get(seeker);
    const last = games.at(-1)?.[0];
    const others = [...free].filter((id) => id !== seeker && id !== last);
    const mayRepeat = tables.length + pairs.length === 0 || now - restsUntil >= REPEAT_WAIT_MS;
    const candidates =
      others.length > 0 ? others : last !== undefined && free.has(last) && mayRepeat ? [last] : [];
    if (candidates.length === 0) continue;
    const gap = (id: EntrantId): number =>
      Math.abs(strengthOf(get(id)).rating - strengthOf(get(seeker)).rating);
    // Rotate among the three nearest in strength, so that the ladder does not split into fixed groups.
    const nearest = candidates.sort((a, b) => gap(a) - gap(b)).slice(0, 3);
    const opponent = at(nearest, (wins + draws + losses) % nearest.length);
    pairs.push({ round: 1, entrants: [seeker, opponent] });
    for (const id of [seeker, opponent]) free.delete(id);
  }
  return { pairs };
}

/** The lower bound of a rating, so that one lucky match cannot top the ladder. Players with no matches come last. */
const PROVEN_STRENGTH: Criterion = {
  name: "Proven strength",
  in: (tournament) => (id) => {
    const { strength } = at(tournament.entrants, id);
    return strength ? Math.max(1, Math.round(strength.rating) - Math.round(2 * strength.rd)) : 0;
  },
};

export const ladder: Format = {
  maxEntrants: MAX_ENTRANTS,
  rounds: () => null,
  plan,
  order: [PROVEN_STRENGTH, POINTS],
};
