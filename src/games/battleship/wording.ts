import type { Audience, Wording } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { isPerson, type Player, winnerOf } from "../../core/protocol.ts";
import { listOf } from "../../core/text.ts";
import { STANDARD_FLEET } from "./rules.ts";
import type { Battleship, ShipClass, Shot, ShotEvent } from "./types.ts";

const HITS_LISTED = 6;
const VERBS = { miss: ["miss", "misses"], hit: ["hit", "hits"], sunk: ["sink", "sinks"] } as const;
const PLACES = ["first", "second", "third", "fourth"];

const FIRE_IN_WORDS = {
  single: "Players fire one shot in turn.",
  streak: "Players fire in turn, and a hit earns another shot.",
  salvo:
    "Players fire in turn, one shot for each of their own ships afloat.\nThe results come after the whole salvo.",
};

export function oceanTitle({ name }: Player): string {
  return `${name}'s Ocean`;
}

/** `carrier (5), battleship (4) and destroyer (2)`. */
export function describeShips(fleet: readonly ShipClass[]): string {
  return listOf(fleet.map(({ ship, length }) => `${ship} (${length})`));
}

function describeResult({ result, ship }: Shot): string {
  if (result === "miss") return "Miss.";
  return ship === undefined ? "Hit." : `Hit. ${ship}`;
}

function describeShot(shot: ShotEvent, { config, players, seat }: Audience<Battleship>): string[] {
  const shooter = at(players, shot.seat).name;
  const target = at(players, shot.target);
  const isMine = shot.seat === seat;
  const where = players.length > 2 ? ` in ${oceanTitle(target)}` : "";
  const lines = [describeResult(shot)];
  // The player who fired a single shot already knows its square.
  if (!isMine || config.fire === "salvo")
    lines.unshift(`${isMine ? "You fire" : `${shooter} fires`} at ${shot.square}${where}.`);
  if (shot.result === "sunk") {
    const owner = !isPerson(target) && players.length === 2 && isMine ? "computer" : target.name;
    lines.push(
      `${isMine ? "You" : shooter} sunk ${shot.target === seat ? "your" : `${owner}'s`} ${shot.ship}`,
    );
  }
  return lines;
}

/** `Ann fires at d4 and hits the carrier.` */
function summariseShot(shot: ShotEvent, { players, seat }: Audience<Battleship>): string {
  const { square, result, ship } = shot;
  const isMine = shot.seat === seat;
  const { name } = at(players, shot.target);
  const whose = shot.target === seat ? "your" : players.length > 2 ? `${name}'s` : "the";
  const [own, other] = VERBS[result];
  const victim = shot.target === seat ? "you" : name;
  const object = ship === undefined ? players.length > 2 && victim : `${whose} ${ship}`;
  const shooting = isMine ? "You fire" : `${at(players, shot.seat).name} fires`;
  return `${shooting} at ${square} and ${[isMine ? own : other, object].filter(Boolean).join(" ")}.`;
}

/** `Ann hits with 2 of 5 shots: b2 (carrier) and c3 (destroyer, sunk).` */
function describeSalvo(shots: readonly ShotEvent[], { players }: Audience<Battleship>): string {
  const { name } = at(players, at(shots, 0).seat);
  const hits = shots.flatMap(({ square, target, result, ship }) => {
    const owner = players.length > 2 && at(players, target).name;
    const notes = [owner, ship, result === "sunk" && result].filter(Boolean).join(", ");
    return result === "miss" ? [] : [notes ? `${square} (${notes})` : square];
  });
  if (hits.length === 0) return `${name} misses with ${shots.length} shots.`;
  const listed = hits.length > HITS_LISTED ? "" : `: ${listOf(hits)}`;
  return `${name} hits with ${hits.length} of ${shots.length} shots${listed}.`;
}

export const wording: Wording<Battleship> = {
  rules: ({ size, fleet, touch, announce, fire, solo }) =>
    [
      `${solo ? "The computer" : "Each player"} hides a fleet in an ocean of ${size}x${size} squares; a1 is top left.`,
      `The fleet: ${describeShips(fleet)}.`,
      `Ships lie straight across or down, and ${touch ? "may touch but not overlap" : "may not touch, even at corners"}.`,
      "",
      solo ? "You fire alone, one shot at a time." : `Chance picks who fires first. ${FIRE_IN_WORDS[fire]}`,
      announce === "hit" ? "A hit names the ship." : "A ship is named only when it sinks.",
      ...(solo
        ? ["Sink the fleet in as few shots as you can."]
        : [
            "With three or four players, the shooter picks whose ocean to fire at.",
            "The last player with a ship afloat wins.",
          ]),
    ].join("\n"),

  variant({ size, fleet, touch, announce, fire }) {
    const isStandard = fleet.map(({ length }) => length).join() === STANDARD_FLEET;
    const parts = [
      `${size}x${size}`,
      !isStandard && `fleet of ${fleet.length}`,
      !touch && "no touching",
      announce === "sunk" && "named when sunk",
      fire !== "single" && fire,
    ];
    return parts.filter(Boolean).join(", ");
  },

  event(event, audience) {
    if (event.type === "shot") return describeShot(event, audience);
    const { name } = at(audience.players, event.seat);
    return [
      event.type === "first" ? `${name} fires first.` : `${name} is out, in ${PLACES[event.rank]} place.`,
    ];
  },

  // With three or four seats, `2:g7 2:h7` is `g7 and h7 in Bob's Ocean`.
  move(move, { players }) {
    const oceans = players.flatMap((player, seat) => {
      const squares = move.split(" ").flatMap((aim) => (aim.startsWith(`${seat}:`) ? aim.slice(2) : []));
      return squares.length === 0 ? [] : `${listOf(squares)} in ${oceanTitle(player)}`;
    });
    return oceans.join("; ") || move;
  },

  digest: {
    joins: (earlier, later, { fire }) =>
      fire === "salvo" && earlier.type === "shot" && later.type === "shot" && earlier.seat === later.seat,
    line(events, audience) {
      const shots = events.filter((event) => event.type === "shot");
      return shots.length > 1
        ? describeSalvo(shots, audience)
        : shots[0] && summariseShot(shots[0], audience);
    },
  },

  outcome(outcome, _, { players, seat }) {
    const winner = winnerOf(outcome);
    if (winner === undefined) return ["The match ended with no winner."];
    const { name } = at(players, winner);
    if (players.length > 2) {
      return [
        winner === seat
          ? "Congratulations! Yours is the last fleet afloat!"
          : `${name} has the last fleet afloat!`,
      ];
    }
    const loser = at(players, 1 - winner).name;
    if (seat === null) return [`${name} sunk all of ${loser}'s ships!`];
    return [
      winner === seat
        ? `Congratulations! You sunk all of ${loser}'s ships!`
        : `Sorry, ${name} sunk all your ships!`,
    ];
  },
};
