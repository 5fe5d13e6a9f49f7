/** Reconstructs moves that lead to a seat's view. Each opponent gets a random fleet that fits the shots at it. */
import type { SampledMove, Sampler } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { ok, refuse } from "../../core/result.ts";
import { formatAims } from "./aims.ts";
import { fitFleet } from "./fitting-fleet.ts";
import { formatShips } from "./placement.ts";
import type { Aim, Battleship, BattleshipConfig, BattleshipEvent } from "./types.ts";

/** The moves after the fleets were placed. */
function battleBehind(
  config: BattleshipConfig,
  seats: number,
  events: readonly BattleshipEvent[],
): SampledMove[] {
  const moves: SampledMove[] = [];
  const sunk = Array<number>(seats).fill(0);
  let salvo: { readonly seat: number; readonly aims: Aim[] } | undefined;
  for (const event of events) {
    if (event.type === "first") moves.push({ seat: "chance", move: `first ${event.seat}` });
    else if (event.type === "shot") {
      if (event.result === "sunk") sunk[event.target] = at(sunk, event.target) + 1;
      if (config.fire === "salvo" && salvo?.seat === event.seat) moves.pop();
      else salvo = { seat: event.seat, aims: [] };
      salvo.aims.push(event);
      moves.push({ seat: event.seat, move: formatAims(salvo.aims, seats) });
    } else if (at(sunk, event.seat) < config.fleet.length) {
      moves.push({ type: "resign", seat: event.seat });
      salvo = undefined;
    }
  }
  return moves;
}

export const sampler: Sampler<Battleship> = ({ config, seat: own, view }, events, random) => {
  const moves = battleBehind(config, view.oceans.length, events);
  if (view.phase === "place") return ok(moves);
  // Whoever gave up before chance picked the first to fire placed no fleet.
  const early = moves.splice(
    0,
    moves.findIndex(({ seat }) => seat === "chance"),
  );
  const placements: SampledMove[] = [];
  for (const [seat, { shots }] of view.oceans.entries()) {
    if (early.some((move) => move.seat === seat)) continue;
    const fleet = seat === own ? view.fleet : fitFleet(config, shots, random);
    if (!fleet) return refuse("sample", `No fleet was found that fits the shots at seat ${seat}.`);
    placements.push({ seat, move: formatShips(fleet) });
  }
  return ok([...early, ...placements, ...moves]);
};
