/** `--html`: a static site of a tournament, which opens from disk. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { folderNameOf } from "../../agents/folders/bot-folder.ts";
import type { Game } from "../../core/game.ts";
import { at, range } from "../../core/lists.ts";
import { sha256Hex } from "../../core/random.ts";
import { type Played, REVIEWS_PER_BOT, sumUpFaults } from "../league/faults.ts";
import { RecordFolder } from "../league/records.ts";
import { numberAlike } from "../names.ts";
import type { Report } from "../report/report.ts";
import type { Tally } from "../tally.ts";
import { type Entrant, formatMatchId, keyOf, type MatchId } from "../tournament.ts";
import { botPage, indexPage, replayPage } from "./pages.ts";
import { GAME_SCRIPT, replayPageOf, type Site } from "./parts.ts";
import { publicNames, publicRecord, publicReport } from "./public.ts";
import type { Page } from "./site-folder.ts";

/** Each pairing's first matches have a replay, as has every match that a bot's page names or reviews. */
const FIRST_MATCHES = 2;

/** Without `--records`, this holds the records that pages may need. It is removed when the process ends. */
export function scratchRecords(game: Game): RecordFolder {
  const path = mkdtempSync(join(tmpdir(), "rushambo-"));
  process.once("exit", () => rmSync(path, { recursive: true, force: true }));
  return new RecordFolder([game], path);
}

/** Feedback needs only each bot's examples. */
export function mayNeedRecord(matchId: MatchId, tally: Tally, isForSite: boolean): boolean {
  return (isForSite && matchId.index < FIRST_MATCHES) || tally.isExample(matchId, REVIEWS_PER_BOT);
}

/** The names of the matches to replay, by pairing. */
function chooseReplays({ lineup, tally }: Played): Map<string, string[]> {
  return new Map(
    tally.duels.map(({ pairing, played }) => {
      const first = range(Math.min(played, FIRST_MATCHES)).map((index) => ({ pairing, index }));
      const examples = pairing.flatMap((place) => tally.examplesOf(place, REVIEWS_PER_BOT));
      const chosen = [...first, ...examples.filter((example) => keyOf(example.pairing) === keyOf(pairing))];
      return [keyOf(pairing), [...new Set(chosen.map((matchId) => formatMatchId(lineup, matchId)))].sort()];
    }),
  );
}

/** A page's address follows from whose bot it is, so it lasts through resubmissions and late-comers. */
function pageNames(entrants: readonly Entrant[], names: ReadonlyMap<string, string>): string[] {
  const owners = entrants.map(
    ({ bot, player, handIn, folderHash }) =>
      handIn?.id ?? (folderHash ? folderNameOf(bot) : (names.get(player.name) ?? "")),
  );
  return numberAlike(owners).map((owner) => `bot-${Number.parseInt(sha256Hex(owner).slice(0, 12), 16)}.html`);
}

/** The pages of a site, by their names. Nothing in them is private. */
export async function* pagesOf(
  game: Game,
  report: Report,
  played: Played,
  onBot: (name: string) => void,
): AsyncGenerator<Page> {
  const { entrants, panel = entrants.length } = played.lineup;
  const places = report.standings.map(({ name }) => entrants.findIndex(({ player }) => player.name === name));
  const replays = chooseReplays(played);
  const names = publicNames(entrants);
  const pages = pageNames(entrants, names);
  const site: Site = {
    game,
    report: publicReport(report, names),
    opponents: range(places.length).filter((row) => at(places, row) < panel),
    resultsOf: (row, opponent) => played.tally.resultsOf(at(places, row), at(places, opponent)),
    pageOf: (row) => at(pages, at(places, row)),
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
  if (game.source) yield [GAME_SCRIPT, game.source.script];
  yield ["index.html", indexPage(site)];
}
