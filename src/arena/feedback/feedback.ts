/** `--feedback`: what each student may be told of a run. */
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Exclusion, HandIn } from "../field.ts";
import { gradeOf, gradeOfExcluded } from "../grading/grade.ts";
import { type Played, REVIEWS_PER_BOT, sumUpFaults } from "../league/faults.ts";
import type { Report } from "../report/report.ts";
import { stderrOf } from "../results.ts";
import { publicNames, publicRecord } from "../site/public.ts";
import { botsOf, formatMatchId, type MatchId } from "../tournament.ts";
import type { Feedback, Replay } from "./page.ts";

const RESULTS = ["A loss", "A draw", "A win"];
const CLASSMATE = "A classmate";

/** The replays of a bot's worst matches and of its forfeits, in which a classmate has no name and no output. */
function replaysOf(
  { lineup, tally, folder }: Played,
  place: number,
  shown: ReadonlyMap<string, string>,
): Replay[] {
  const { worst, forfeits } = at(tally.totals, place);
  const own = at(lineup.entrants, place);
  const replay = (matchId: MatchId, result: string): Replay => {
    const bots = botsOf(lineup, matchId);
    const other = bots.find((bot) => bot !== own) ?? own;
    const opponent = other.handIn ? CLASSMATE : (shown.get(other.player.name) ?? "");
    const names = new Map([
      [own.player.name, "Your bot"],
      [other.player.name, opponent],
    ]);
    const match = formatMatchId(lineup, matchId);
    const caption = `${result} against ${other.handIn ? CLASSMATE.toLowerCase() : opponent}.`;
    return { match, caption, record: publicRecord(folder.text(match), bots, names, own) };
  };
  return [
    ...[...forfeits.values()].map(({ matchId }) => replay(matchId, "A forfeit")),
    ...worst
      .slice(0, REVIEWS_PER_BOT)
      .map(({ matchId, halfPoints }) => replay(matchId, at(RESULTS, halfPoints))),
  ];
}

function worstStderrOf({ lineup, tally, folder }: Played, place: number): string[] {
  const [worst] = at(tally.totals, place).worst;
  const stored = worst && folder.read({ bots: botsOf(lineup, worst.matchId), index: worst.matchId.index });
  return stored ? stderrOf(stored.match, stored.seated.indexOf(at(lineup.entrants, place).number)) : [];
}

/** One student at a time, so that a large class needs no more memory than a small one. */
export async function* feedbackOf(
  game: Game,
  report: Report,
  played: Played,
  excluded: readonly Exclusion[],
): AsyncGenerator<[HandIn, Feedback]> {
  const { lineup, tally } = played;
  const variant = game.wording.variant(lineup.config);
  const shown = publicNames(lineup.entrants);
  for (const { handIn, reason } of excluded)
    if (handIn) yield [handIn, { ...gradeOfExcluded(handIn), name: handIn.name, variant, outcome: reason }];
  for (const [place, { handIn, player }] of lineup.entrants.entries()) {
    if (!handIn) continue;
    const outcome = {
      ...tally.overallOf(place),
      forfeits: report.forfeits.filter(({ name }) => name === player.name),
      stderr: worstStderrOf(played, place),
      faults: await sumUpFaults(played, place, REVIEWS_PER_BOT),
      replays: replaysOf(played, place, shown),
    };
    yield [handIn, { ...gradeOf(handIn, place, lineup, tally), name: handIn.name, variant, outcome }];
  }
}
