import { describe, expect, it } from "vitest";
import { shotsOf } from "../../../test/support/battleship.ts";
import { seededRandom } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { hint } from "./hint.ts";
import { rules } from "./rules.ts";

function hintFor({ settings = {}, phase = "fire", shots = 1, received = [], seats = 2 }) {
  const config = unwrap(rules.configure(settings));
  const ocean = { afloat: config.fleet.map(({ ship }) => ship), shots: received };
  const situation = { config, seat: 0, view: { phase, shots, fleet: [], oceans: Array(seats).fill(ocean) } };
  const given = hint(situation, [], seededRandom("hint"));
  expect(rules.parse(situation, given.move)).toMatchObject({ ok: true });
  return given;
}

describe("a hint", () => {
  it.each([
    [{ phase: "place" }, /favours the edges/],
    [{}, /^About \d+% to hit.*destroyer\.$/],
    [{ seats: 4 }, /strongest fleet\. About \d+% to hit/],
    [{ received: shotsOf("d4 hit cruiser") }, /may reach this square: about \d+%/],
    [{ settings: { fire: "salvo" }, shots: 5 }, /spread .* about \d\.\d hits/],
  ])("is a legal move with a reason: %j", (situation, reason) => {
    expect(hintFor(situation).reason).toMatch(reason);
  });

  it("calls a sure hit sure", () => {
    const { move, reason } = hintFor({ received: shotsOf("a1 hit destroyer, a2 miss") });
    expect([move, reason]).toEqual(["b1", expect.stringMatching(/^A sure hit/)]);
  });
});
