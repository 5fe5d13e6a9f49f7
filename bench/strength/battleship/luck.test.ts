import { expect, it } from "vitest";
import { seededRandom } from "../../../src/core/random.ts";
import { hard } from "../../../src/games/battleship/bots/basic.ts";
import { Grid } from "../../../src/games/battleship/grid.ts";
import { everyLayout } from "../../../test/support/battleship.ts";
import { Luck } from "./luck.ts";
import { configOf, Target, uniformPlacer } from "./solo-games.ts";

it.each([
  { fleet: "5,4,3", announce: "sunk" },
  { fleet: "3,2", touch: false },
])("adds up to no luck over every layout: %o", (settings) => {
  const config = configOf({ size: 5, ...settings });
  const saved = everyLayout(config).map((layout) => {
    const fleet = layout.map((berth, index) => ({
      ship: config.fleet[index].ship,
      squares: berth.map((cell) => Grid.of(5).square(cell)),
    }));
    const bot = hard.create({ config, seat: 0, seats: 2, random: seededRandom("same dice") });
    const [target, luck] = [new Target(config, fleet), new Luck(config, uniformPlacer(config).pool, fleet)];
    while (target.afloat.length > 0) {
      const square = bot.move({ view: target.view, events: [] });
      target.fire(square);
      luck.note(square);
    }
    return luck.saved;
  });
  expect(Math.max(...saved)).toBeGreaterThan(1);
  expect(saved.reduce((a, b) => a + b)).toBeCloseTo(0, 6);
});
