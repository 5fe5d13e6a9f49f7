/** `--html`: a static site of a tournament, which opens from disk. */
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Game } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import { writing } from "../../node/files.ts";
import { packagePath } from "../../node/package-files.ts";
import { type Played, sumUpFaults } from "../league/faults.ts";
import { RecordFolder } from "../league/records.ts";
import type { Report } from "../report/report.ts";
import { matchesIn } from "../report/words.ts";
import type { Tally } from "../tally.ts";
import { formatMatchId, type MatchId, pairingsOf } from "../tournament.ts";
import { botPage, indexPage, replayPage } from "./pages.ts";
import { replayPageOf, type Site } from "./parts.ts";

/** Each pairing's first matches have a replay, as has every match that a bot's page names or reviews. */
const FIRST_MATCHES = 2;
/** A review takes a few tenths of a second, and a class has dozens of bots. */
const REVIEWS_PER_BOT = 3;
const OWN_PAGE = /^(bot-\d+|match-\d+-\d+-\d+)\.html$/;

/** Without `--records`, this holds the records that the site may need. It is removed when the process ends. */
export function scratchRecords(): RecordFolder {
  const path = mkdtempSync(join(tmpdir(), "rushambo-"));
  process.once("exit", () => rmSync(path, { recursive: true, force: true }));
  return new RecordFolder(path);
}

export function mayNeedRecord(matchId: MatchId, tally: Tally): boolean {
  return matchId.index < FIRST_MATCHES || tally.isExample(matchId);
}

/** A league's seed would tell a student the deals to come. */
function withoutTag(record: string): string {
  return record.replace(/^[^\n]+/, (header) => JSON.stringify({ ...JSON.parse(header), arena: undefined }));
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

/** Pages of an earlier run are replaced, and any other file in the folder is left. */
export async function writeSite(
  path: string,
  game: Game,
  report: Report,
  played: Played,
  onBot: (name: string) => void,
): Promise<void> {
  const { entrants } = played.lineup;
  const places = report.standings.map(({ name }) => entrants.findIndex(({ player }) => player.name === name));
  const replays = chooseReplays(played);
  const site: Site = {
    game,
    report,
    pageOf: (row) => `bot-${at(entrants, at(places, row)).number}.html`,
    replaysOf: (row, opponent) => replays.get(keyOf([at(places, row), at(places, opponent)])) ?? [],
  };
  const write = (name: string, text: string): void =>
    writing(path, () => writeFileSync(join(path, name), text));

  writing(path, () => {
    for (const name of readdirSync(path)) if (OWN_PAGE.test(name)) rmSync(join(path, name));
    cpSync(packagePath("dist/league-site"), join(path, "assets"), { recursive: true });
    cpSync(packagePath("dist/web/icon.svg"), join(path, "assets/icon.svg"));
  });
  write("index.html", indexPage(site));
  for (const [row, place] of places.entries()) {
    onBot(at(report.standings, row).name);
    write(site.pageOf(row), botPage(site, row, await sumUpFaults(played, place, REVIEWS_PER_BOT)));
    for (const above of range(row)) {
      for (const match of site.replaysOf(row, above))
        write(
          replayPageOf(match),
          replayPage(site, [above, row], match, withoutTag(played.folder.text(match))),
        );
    }
  }
}
