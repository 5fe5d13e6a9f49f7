/** `--html`: a static site of a tournament, which opens from disk. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Game } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import { type Played, sumUpFaults } from "../league/faults.ts";
import { RecordFolder } from "../league/records.ts";
import type { Report } from "../report/report.ts";
import { matchesIn } from "../report/words.ts";
import type { Tally } from "../tally.ts";
import { formatMatchId, type MatchId, pairingsOf } from "../tournament.ts";
import { botPage, indexPage, replayPage } from "./pages.ts";
import { replayPageOf, type Site } from "./parts.ts";
import { publicNames, publicRecord, publicReport } from "./public.ts";
import type { Page } from "./site-folder.ts";

/** Each pairing's first matches have a replay, as has every match that a bot's page names or reviews. */
const FIRST_MATCHES = 2;
/** A review takes a few tenths of a second, and a class has dozens of bots. */
const REVIEWS_PER_BOT = 3;

/** Without `--records`, this holds the records that the site may need. It is removed when the process ends. */
export function scratchRecords(game: Game): RecordFolder {
  const path = mkdtempSync(join(tmpdir(), "rushambo-"));
  process.once("exit", () => rmSync(path, { recursive: true, force: true }));
  return new RecordFolder([game], path);
}

export function mayNeedRecord(matchId: MatchId, tally: Tally): boolean {
  return matchId.index < FIRST_MATCHES || tally.isExample(matchId);
}

function keyOf(places: readonly number[]): string {
  return places.toSorted((a, b) => a - b).join();
}

/** The names of the matches to replay, by pairing. */
function chooseReplays({ lineup, tally }: Played): Map<string, string[]> {
  const examples = lineup.entrants.flatMap((_, place) => tally.examplesOf(place, REVIEWS_PER_BOT));
  return new Map(
    pairingsOf(lineup).map((pairing) => {
      const played = matchesIn(at(at(tally.totals, pairing[0]).against, pairing[1]));
      const first = range(Math.min(played, FIRST_MATCHES)).map((index) => ({ pairing, index }));
      const chosen = [...first, ...examples.filter((example) => keyOf(example.pairing) === keyOf(pairing))];
      return [keyOf(pairing), [...new Set(chosen.map((matchId) => formatMatchId(lineup, matchId)))].sort()];
    }),
  );
}

/** The pages of a site, by their names. Nothing in them is private. */
export async function* pagesOf(
  game: Game,
  report: Report,
  played: Played,
  onBot: (name: string) => void,
): AsyncGenerator<Page> {
  const { entrants } = played.lineup;
  const places = report.standings.map(({ name }) => entrants.findIndex(({ player }) => player.name === name));
  const replays = chooseReplays(played);
  const names = publicNames(entrants);
  const site: Site = {
    game,
    report: publicReport(report, names),
    pageOf: (row) => `bot-${at(entrants, at(places, row)).number}.html`,
    replaysOf: (row, opponent) => replays.get(keyOf([at(places, row), at(places, opponent)])) ?? [],
  };
  for (const [row, place] of places.entries()) {
    onBot(at(report.standings, row).name);
    yield [site.pageOf(row), botPage(site, row, await sumUpFaults(played, place, REVIEWS_PER_BOT))];
    for (const above of range(row)) {
      for (const match of site.replaysOf(row, above)) {
        const record = publicRecord(played.folder.text(match), entrants, names);
        yield [replayPageOf(match), replayPage(site, [above, row], match, record)];
      }
    }
  }
  yield ["index.html", indexPage(site)];
}
