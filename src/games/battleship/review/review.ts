/** What was luck and what was skill in one seat's shooting. It reads only the shots, which are public. */

import type { ReviewedMatch } from "../../../core/game.ts";
import type { Reviewing } from "../../../core/review.ts";
import { voiceOf } from "../../../core/voice.ts";
import type { Battleship } from "../types.ts";
import { faultsFigure, heatFigure, hitsFigure, luckFigure } from "./figures.ts";
import { forPractice } from "./practice.ts";
import { judgeShots, totalsOf } from "./verdicts.ts";
import { FAULTS, PATTERN_ADVICE, summarise } from "./words.ts";

export function* review(match: ReviewedMatch<Battleship>): Reviewing {
  const volleys = yield* judgeShots(match);
  const byShot = volleys.flatMap(({ heat, verdicts }) =>
    verdicts.map((verdict) => ({ ...verdict, exact: heat.exact })),
  );
  const voice = voiceOf(match);
  const totals = totalsOf(byShot);
  const facts = { ...totals, byShot };
  if (byShot.length === 0) {
    return {
      summary: [`${voice.You} fired no shots, so there is nothing to judge.`, PATTERN_ADVICE],
      figures: [],
      facts,
    };
  }
  return {
    summary: summarise(totals, byShot, voice),
    faults: byShot.flatMap(({ fault }) => (fault ? FAULTS[fault] : [])),
    figures: [
      hitsFigure(totals, voice),
      ...faultsFigure(byShot),
      luckFigure(byShot, totals, voice),
      heatFigure(match, volleys),
    ],
    facts,
    ...forPractice(match, byShot, totals),
  };
}
