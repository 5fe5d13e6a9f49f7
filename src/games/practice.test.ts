/** The optional abilities for practice, checked on every game that has them. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { challengeRecord } from "../../test/support/daily.ts";
import { newMatch } from "../../test/support/match.ts";
import { reviewMatch } from "../client/history/review.ts";
import { builtInAgent } from "../core/agent.ts";
import { CHALLENGE_COUNT, challengeOn, dateOf } from "../core/daily.ts";
import { range } from "../core/lists.ts";
import { lookBackWithSteps } from "../core/look-back.ts";
import { playOut } from "../core/play.ts";
import { sha256Hex } from "../core/random.ts";
import { readMatch } from "../core/read-match.ts";
import { formatRecord } from "../core/record.ts";
import { unwrap } from "../core/result.ts";
import { games } from "./index.ts";

/** What was released. If this fails, mend the code: never the file. */
const FROZEN = JSON.parse(readFileSync(new URL("../../test/fixtures/daily.json", import.meta.url), "utf8"));

describe.each(games.filter((game) => game.daily))("the daily challenge of $id", (game) => {
  const { dates, digestOfAll } = FROZEN[game.id];

  it.each(Object.keys(dates))("is the one that was released for %s", async (date) => {
    const { match, ...found } = await challengeRecord(game, date);
    expect(found).toEqual(dates[date]);
    expect(unwrap(readMatch(games, formatRecord(match))).outcome).toEqual(match.outcome);
  });

  it("is the one that was released on every day, and no two are alike", async () => {
    const all = [];
    for (const day of range(CHALLENGE_COUNT)) {
      const { par, moves } = await challengeRecord(game, dateOf(day));
      all.push(`${par} ${moves}`);
    }
    expect(sha256Hex(all.join("\n"))).toBe(digestOfAll);
    expect(new Set(all).size).toBeGreaterThan(0.95 * CHALLENGE_COUNT);
  });

  it("is shared without a square, a step or a throw, in marks that its legend explains", async () => {
    const { match } = await challengeRecord(game, "2026-06-01");
    const { trace, legend } = await challengeOn(game.id, game.daily, "2026-06-01");
    expect(trace(match.events)).toMatch(/^[-+=.x#DGSB]+$/);
    const explained = legend.split(", ").map((entry) => entry[0]);
    expect(explained).toEqual(expect.arrayContaining([...trace(match.events)]));
  });

  it("cannot be had by a config from outside", () => {
    const { config } = newMatch(game, game.daily.config).header;
    expect(Object.keys(config).sort()).toEqual(game.settings.map(({ key }) => key).sort());
  });
});

describe.each(games.filter((game) => game.skill))("the review of $id", (game) => {
  /** A player of Rock-Paper-Scissors needs a habit to be worse than chance. */
  const weak = () => (game.ratingGain ? { start() {}, turn: () => "rock" } : builtInAgent(game, "easy"));
  async function reviewed(agent) {
    const { header } = newMatch(game, { throws: 60, size: 7 });
    const match = await playOut(game, header, [agent, builtInAgent(game, "expert")], "practice");
    return { entries: match.entries, past: lookBackWithSteps(match, 0), review: await reviewMatch(match, 0) };
  }

  it("gives the expert more skill than a weak player, whose mistakes are judged at the record's steps", async () => {
    const [poor, good] = [await reviewed(weak()), await reviewed(builtInAgent(game, "expert"))];
    expect(good.review.skill).toBeGreaterThan(poor.review.skill + 10);
    expect(poor.review.mistakes.length).toBeGreaterThan(0);
    for (const { step, label } of poor.review.mistakes) {
      const { move, loss } = (await game.reviewer()).judge(poor.past, step);
      expect(poor.entries).toContainEqual({ step, seat: 0, move });
      expect(label).toContain(`Step ${step}, ${move}:`);
      expect(loss).toBeGreaterThan(0);
    }
  });
});
