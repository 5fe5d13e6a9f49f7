/** The built-in games. Only entry points import this, and they hand the list to everything else. */
import type { Games } from "../core/game.ts";
import { battleship } from "./battleship/index.ts";
import { goldenRush } from "./golden-rush/index.ts";
import { rps } from "./rps/index.ts";

export const games: Games = [rps, battleship, goldenRush];
