import { describe, expect, it } from "vitest";
import { drawn } from "../../../test/support/golden-rush.ts";
import { seededRandom } from "../../core/random.ts";
import { hint } from "./hint.ts";

describe("a hint", () => {
  it.each([
    [["1D", "", "", "", "....2"], "right", "It collects diamond (+100)."],
    [["1..G", "", "", "", "2"], "right", "It heads for the gold 3 right."],
    [["1.S.D", "", "", "", "2"], "right", "It heads for the diamond 4 right, with silver on the way."],
    [["1S.G", "", "", "", "2"], "right", "It collects silver (+20), then heads for the gold 3 right."],
    [["B.1.G", "", "....2"], "right", "It heads for the gold 2 right, to get there before your rival."],
  ])("for %j is %s: %s", (rows, move, reason) => {
    expect(hint(drawn(rows), [], seededRandom("hint"))).toEqual({ move, reason });
  });

  it("promises nothing when the rival will take the last resource", () => {
    expect(hint(drawn(["1", "", "", "", "...2D"]), [], seededRandom("hint")).reason).toMatch(
      /^Your rival is ahead/,
    );
  });
});
