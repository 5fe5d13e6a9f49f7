/** An ocean in text. Every untried square shows its own name, so the board needs no rulers. */
import type { Frame } from "../../client/table.ts";
import { at, range } from "../../core/lists.ts";
import type { Seat } from "../../core/rules.ts";
import { shipMarks } from "../../games/battleship/fleet.ts";
import { type Square, squaresOf, wrecksOf } from "../../games/battleship/picture.ts";
import type { Battleship, Ship } from "../../games/battleship/types.ts";
import { oceanTitle } from "../../games/battleship/wording.ts";
import { colour } from "../../terminal/colour.ts";

const CELL_WIDTH = 4;

export const OCEAN_KEY = "x is a hit and o a miss. Capitals are ships.";

/** Draws `owner`'s ocean with the ships given. Once the match is over, a hit also shows which ship it struck. */
export function drawOcean(
  { config, players, view, outcome }: Frame<Battleship>,
  owner: Seat,
  ships: readonly Ship[],
): string[] {
  const { shots, afloat } = at(view.oceans, owner);
  const letters = shipMarks(config.fleet);
  const letterOf = (ship: string): string => letters.get(ship)?.toUpperCase() ?? "";

  const draw = ({ name, shot, ship }: Square): string => {
    if (shot === "miss") return colour.cyan("o".padStart(CELL_WIDTH));
    if (shot)
      return colour.bold(colour.red(`x${outcome && ship ? letterOf(ship) : ""}`.padStart(CELL_WIDTH)));
    return ship
      ? colour.bold(colour.green(letterOf(ship).padStart(CELL_WIDTH)))
      : colour.dim(name.padStart(CELL_WIDTH));
  };

  const cells = squaresOf(config, shots, ships).map(draw);
  const rows = range(config.size).map((row) =>
    cells.slice(row * config.size, (row + 1) * config.size).join(""),
  );
  const wrecks = wrecksOf(shots);
  const key = ships.map(({ ship }) => `${letterOf(ship)} ${ship}${wrecks.has(ship) ? " (lost)" : ""}`);
  const caption =
    ships.length > 0 ? key.join(", ") : view.phase === "fire" && `Afloat: ${afloat.join(", ") || "none"}`;
  return ["", colour.bold(oceanTitle(at(players, owner))), ...rows, ...(caption ? [caption] : [])];
}
