import { describe, expect, it } from "vitest";
import { drawn, playLevels } from "../../../../test/support/golden-rush.ts";
import { range } from "../../../core/lists.ts";
import { seededRandom } from "../../../core/random.ts";
import { legalSteps } from "../board.ts";
import { stepsOf } from "../history.ts";
import { expert, observe } from "./expert.ts";
import { OpponentModel } from "./opponent-model.ts";

function moveOf({ config, seat, view }, events = []) {
  return expert.create({ config, seat, seats: 2, random: seededRandom("expert") }).move({ view, events });
}

/** One round each, level in this one, and `lead` points ahead from the rounds before. */
const decider = (lead: number) => [
  { rounds: 1, total: 200 + lead },
  { rounds: 1, total: 200 },
];

describe("the expert", () => {
  it("wins a race first, and comes back for what is safe", () => {
    expect(moveOf(drawn(["D1.G.", "", "...2."]))).toBe("right");
  });

  it("leaves a race that is lost", () => {
    expect(moveOf(drawn(["B.1.D", "....2"]))).toBe("left");
  });

  it("heads for a resource that is too far away for its searches to see", () => {
    const situation = drawn([`B${".".repeat(22)}12`], { size: 25 });
    expect(moveOf(situation)).toBe("left");
  });

  it("takes a forced win before the round is called off", () => {
    expect(moveOf(drawn(["B1.D.", "", "", "", "....2"], { round: 3, idle: 39, scores: decider(0) }))).toBe(
      "left",
    );
  });

  it("ties a deciding round when winning it would lose the match", () => {
    const board = ["B1...", "", "", "", "....2"];
    expect(moveOf(drawn(board, { round: 3, idle: 39, scores: decider(-40) }))).not.toBe("left");
    expect(moveOf(drawn(board, { round: 3, idle: 39, scores: decider(40) }))).toBe("left");
  });

  it.each([5, 7])("lets no round against a random walker run out on a board of %i", async (size) => {
    for (const seed of range(2)) {
      const { events } = await playLevels(["expert", "easy"], { size }, `idle ${seed}`);
      const ends = events.filter((event) => event.type === "roundEnd");
      expect(ends.map(({ resources }) => resources)).toEqual(ends.map(() => []));
    }
  });

  it("repeats itself from the same seed", async () => {
    const play = () => playLevels(["expert", "hard"], { size: 6, mirror: true }, "again");
    const match = await play();
    expect(match.outcome.reason).toBe("rules");
    expect((await play()).entries).toEqual(match.entries);
  });

  it.each([5, 12, 25])("joins a match of size %i at any point, with or without its events", async (size) => {
    const { events, header } = await playLevels(["hard", "easy"], { size }, "join");
    const steps = stepsOf(events);
    const moves = events.flatMap((event, index) => (event.type === "move" ? [index] : []));
    for (const part of range(4)) {
      const index = Math.floor((part * (steps.length - 1)) / 3);
      const situation = { config: header.config, seat: steps[index].seat, view: steps[index].before };
      const past = events.slice(0, moves[index]);
      for (const known of [past, past.slice(-3), []]) {
        expect(legalSteps(situation)).toContain(moveOf(situation, known));
      }
    }
  });
});

describe("reading a rival", () => {
  it.each([
    ["medium", 0, 0.05],
    ["hard", 0, 0.1],
    ["easy", 0.25, 1],
  ])("is surprised by %s in a share of steps from %f to %f", async (level, least, most) => {
    const match = await playLevels(["hard", level], {}, "habits");
    const { errorRate } = observe(new OpponentModel(), match.situation(0), stepsOf(match.events));
    expect(errorRate).toBeGreaterThan(least);
    expect(errorRate).toBeLessThan(most);
  });
});
