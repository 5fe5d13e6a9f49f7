import { describe, expect, it } from "vitest";
import { drawn, playLevels } from "../../../../test/support/golden-rush.ts";
import { range } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { distance, sameCell } from "../board.ts";
import { stepsOf } from "../history.ts";
import { hard, medium } from "./basic.ts";

const botFor = (level, { config }) =>
  level.create({ config, seat: 0, seats: 2, random: seededRandom("basic") });
const moveOf = (level, situation) => botFor(level, situation).move({ view: situation.view, events: [] });

describe("the walkers", () => {
  it("medium takes the nearest resource, and hard the richer one", () => {
    const situation = drawn([".B1.D", "", "", "", "2"]);
    expect([moveOf(medium, situation), moveOf(hard, situation)]).toEqual(["left", "right"]);
  });

  it("hard leaves a race that it cannot win", () => {
    expect(moveOf(hard, drawn(["G.1.D", "....2"]))).toBe("left");
  });

  it.each(["easy", "medium", "hard"])("hard never doubles back for nothing against %s", async (level) => {
    for (const seed of range(10)) {
      const steps = stepsOf((await playLevels(["hard", level], {}, `dither ${seed}`)).events);
      const dithers = steps.filter(({ seat, before, after }, index) => {
        // Nothing has been collected since its last step, and the rival was not in the way of either.
        if (seat !== 0 || before.idle < 2 || after.idle === 0) return false;
        const earlier = steps[index - 2].before;
        const blocked = [earlier, before].some(({ players }) => distance(players[0], players[1]) === 1);
        return !blocked && sameCell(after.players[0], earlier.players[0]);
      });
      expect(dithers).toEqual([]);
    }
  });
});
