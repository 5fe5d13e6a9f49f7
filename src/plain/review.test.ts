import { expect, it } from "vitest";
import { newMatch } from "../../test/support/match.ts";
import { reviewMatch } from "../client/history/review.ts";
import { builtInAgent } from "../core/agent.ts";
import { playOut } from "../core/play.ts";
import { games } from "../games/index.ts";
import { maxWidth } from "../terminal/text.ts";
import { formatReview } from "./review.ts";

const wordsOf = (lines: string[]) =>
  lines
    .join(" ")
    .match(/[a-z]+/gi)
    .sort();

it.each(games.filter(({ reviewer }) => reviewer))(
  "a review of $id fits 60 columns, with every word whole",
  async (game) => {
    const { header } = newMatch(game, { throws: 100, size: 6 });
    const agents = ["easy", "medium"].map((level) => builtInAgent(game, level));
    const review = await reviewMatch(await playOut(game, header, agents, "narrow"), 0);
    const [narrow, piped] = [60, Number.POSITIVE_INFINITY].map((width) => formatReview(review, width));
    expect(maxWidth(narrow)).toBeLessThanOrEqual(60);
    expect(maxWidth(piped)).toBeGreaterThan(100);
    expect(wordsOf(narrow)).toEqual(wordsOf(piped));
  },
);
