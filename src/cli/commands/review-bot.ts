/** `rushambo review FOLDER BOT`: a bot's faults over all its matches in a league. */

import { shellWord } from "../../agents/command-line.ts";
import { readBotHistory } from "../../arena/league/bot-history.ts";
import { sumUpFaults } from "../../arena/league/faults.ts";
import { RecordFolder, recordPath } from "../../arena/league/records.ts";
import { formatForfeit, joinSections } from "../../arena/report/format-report.ts";
import { makeReport } from "../../arena/report/report.ts";
import {
  describeFault,
  describeFaultsHeading,
  describeResults,
  describeWorstLoss,
} from "../../arena/report/words.ts";
import { findGame } from "../../core/find-game.ts";
import type { Games } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import { colour } from "../../terminal/colour.ts";
import { print, printJson } from "../../terminal/output.ts";
import { offerCommand, prose } from "../../terminal/prose.ts";
import { showStatus } from "../../terminal/status.ts";
import { askCommand } from "../ask-command.ts";
import { accepted } from "../usage.ts";

export async function reviewBot(
  games: Games,
  path: string,
  bot: string | undefined,
  json: boolean | undefined,
): Promise<void> {
  showStatus("Reading the records...");
  const history = readBotHistory(new RecordFolder(games, path), bot);
  showStatus(history.ok ? "Reviewing..." : "");
  const played = accepted(history);
  const summary = await sumUpFaults(played, 0);
  showStatus("");

  const { lineup, tally } = played;
  const game = unwrap(findGame(games, lineup.game));
  const report = makeReport(game, lineup, tally);
  const { name } = at(lineup.entrants, 0).player;
  const own = <Row extends { name: string }>(rows: readonly Row[]): Row[] =>
    rows.filter((row) => row.name === name);
  const { wins, draws, losses } = at(own(report.standings), 0);
  const [worstLoss = null] = own(report.worstLosses);
  const forfeits = own(report.forfeits);
  if (json) return printJson({ game: game.id, name, wins, draws, losses, forfeits, worstLoss, ...summary });

  const faults = summary.faults
    .map(describeFault)
    .flatMap(([headline, advice]) => [
      ...prose([printable(headline)]).map((line) => colour.bold(line)),
      ...prose([`  ${printable(advice)}`]),
    ]);
  const commandFor = (verb: string, match: string): string =>
    `rushambo ${verb} ${shellWord(recordPath(path, match))}`;
  const loss = worstLoss && [
    ...prose([printable(`Its worst loss: ${describeWorstLoss(worstLoss, report.measure)}`)]),
    ...offerCommand("  To watch:", printable(commandFor("replay", worstLoss.match))),
    ...(game.reviewer
      ? offerCommand(
          "  To find its mistakes:",
          printable(`${commandFor("review", worstLoss.match)} --seat ${shellWord(name)}`),
        )
      : []),
  ];
  print(
    joinSections([
      prose([printable(`${name} at ${game.title}: ${describeResults({ wins, draws, losses })}.`)]),
      ...forfeits.map((forfeit) => [
        ...formatForfeit(forfeit, lineup),
        ...offerCommand(
          "  To ask it again:",
          askCommand(bot ?? name, recordPath(path, forfeit.match), forfeit.step, name),
        ),
      ]),
      [...prose([describeFaultsHeading(game, summary)]), ...faults],
      loss ?? [],
    ]),
  );
}
