/** The pages of a league's site: the standings, one for each bot and one for each replay. */
import { at } from "../../core/lists.ts";
import { grouped } from "../../core/text.ts";
import type { FaultSummary } from "../league/faults.ts";
import {
  describeForfeits,
  describeResults,
  describeRun,
  describeVerdict,
  describeWorstLoss,
  formatInterval,
  formatMeasure,
  formatMs,
  NOTHING,
  placesOf,
  signed,
} from "../report/words.ts";
import type { Results } from "../tally.ts";
import { scoreOf } from "../tally.ts";
import { type Html, html } from "./html.ts";
import {
  botHeading,
  card,
  cells,
  faultsCard,
  GAME_SCRIPT,
  layout,
  notes,
  packRecord,
  page,
  replayPageOf,
  type Site,
  table,
  totals,
} from "./parts.ts";

/** How strongly a clean sweep tints its cell, in percent. More would hurt the contrast of its text. */
const DEEPEST_TINT = 40;

function percent(results: Results): string {
  const score = scoreOf(results);
  return score === null ? NOTHING : `${score.toFixed(1)}%`;
}

function resultCells(results: Results): string[] {
  return [percent(results), ...[results.wins, results.draws, results.losses].map(grouped)];
}

function standingsTable(site: Site): Html {
  const { standings, measure } = site.report;
  const columns = [
    "Elo",
    "95% interval",
    "Score",
    "Wins",
    "Draws",
    "Losses",
    "Forfeits",
    ...(measure ? [measure] : []),
  ];
  const rows = standings.map((standing, row) => {
    const values = [
      signed(standing.elo),
      formatInterval(standing),
      ...resultCells(standing),
      grouped(standing.forfeits),
    ];
    return html`${botHeading(site, row)}${cells([...values, ...(measure ? [formatMeasure(standing)] : [])])}`;
  });
  return table("Standings", columns, rows);
}

function crossCell(site: Site, row: number, opponent: number): Html {
  const { standings } = site.report;
  const results = site.resultsOf(row, opponent);
  const score = results ? scoreOf(results) : null;
  const [replay] = site.replaysOf(row, opponent);
  if (!results || score === null || replay === undefined) return html`<td></td>`;
  const shown = Math.round(score);
  const label = `${shown}%: ${at(standings, row).name} against ${at(standings, opponent).name}, ${describeResults(results)}`;
  const depth = Math.round((DEEPEST_TINT * Math.abs(score - 50)) / 50);
  return html`<td class="${score > 50 ? "ahead" : "behind"}" style="--depth:${depth}%"><a href="${replayPageOf(replay)}" title="${label}" aria-label="${label}">${shown}</a></td>`;
}

function crossTable(site: Site): Html {
  const { standings } = site.report;
  const columns = site.opponents.map(
    (row) => html`<span title="${at(standings, row).name}">${row + 1}</span>`,
  );
  const rows = standings.map(
    (_, row) =>
      html`${botHeading(site, row)}${site.opponents.map((opponent) => crossCell(site, row, opponent))}`,
  );
  return html`<p class="soft">Each cell is the percentage of the points that the row's bot won against the column's. Open a cell to watch them play.</p>
${table("Results against each opponent", columns, rows, "cross-table")}`;
}

export function indexPage(site: Site): string {
  const { game, report } = site;
  const leftOut = report.excluded.map(({ bot }) => html`<h3>${bot}</h3>`);
  return page(
    site,
    `${game.title} league`,
    `${describeRun(game, report)}. ${describeVerdict(report) ?? ""}`,
    [
      card("Standings", standingsTable(site)),
      card("Cross-table", crossTable(site)),
      leftOut.length > 0 &&
        card("Left out", html`<p class="soft">These could not be built or started.</p>${notes(leftOut)}`),
    ],
  );
}

function watch(match: string): Html {
  return html`<a href="${replayPageOf(match)}">Watch match ${match}</a>`;
}

/** `1-3-000017` is the pairing's match 17. */
function replayLinks(matches: readonly string[], current?: string): Html {
  return html`${matches.map(
    (match) =>
      html` <a href="${replayPageOf(match)}" title="Match ${match}"${match === current && html` aria-current="page"`}>${Number(match.split("-").at(-1))}</a>`,
  )}`;
}

function opponentsTable(site: Site, row: number): Html {
  const rows = site.report.standings.flatMap((_, opponent) => {
    const results = site.resultsOf(row, opponent);
    return results && scoreOf(results) !== null
      ? html`${botHeading(site, opponent)}${cells([...resultCells(results), replayLinks(site.replaysOf(row, opponent))])}`
      : [];
  });
  return table("Results against each opponent", ["Score", "Wins", "Draws", "Losses", "Replays"], rows);
}

export function botPage(site: Site, row: number, summary: FaultSummary): string {
  const { standings, measure, times, forfeits, worstLosses } = site.report;
  const standing = at(standings, row);
  const { name } = standing;
  const { meanMs, longestMs } = at(times, row);
  const figures = [
    ["Place", `${at(placesOf(standings), row)} of ${standings.length}`],
    ["Score", percent(standing)],
    [`Elo (${formatInterval(standing)})`, signed(standing.elo)],
    ...(measure ? [[measure, formatMeasure(standing)]] : []),
    ...(meanMs === null
      ? []
      : [
          ["Mean move", formatMs(meanMs)],
          ["Longest move", formatMs(longestMs)],
        ]),
  ];
  const forfeited = forfeits
    .filter((forfeit) => forfeit.name === name)
    .map((forfeit) => html`<h3>${describeForfeits(forfeit)}</h3><p>${watch(forfeit.match)}</p>`);
  const loss = worstLosses.find((each) => each.name === name);
  return page(site, name, `${describeResults(standing)} at ${site.game.title}`, [
    totals(figures),
    html`<div class="halves"><div class="stack">${[
      faultsCard(site.game, summary),
      card(
        "Forfeits",
        forfeited.length > 0 ? notes(forfeited) : html`<p class="soft">It forfeited no match.</p>`,
      ),
      loss && card("Worst loss", html`<p>${describeWorstLoss(loss, measure)}</p><p>${watch(loss.match)}</p>`),
    ]}</div>${card("Opponents", opponentsTable(site, row))}</div>`,
  ]);
}

/** The script unpacks the record, and draws it with the browser app's own replay. */
export function replayPage(site: Site, rows: readonly number[], match: string, record: string): string {
  const bots = rows.map(
    (row) => html`<a href="${site.pageOf(row)}">${at(site.report.standings, row).name}</a>`,
  );
  const others = replayLinks(site.replaysOf(at(rows, 0), at(rows, 1)), match);
  return layout(
    `Match ${match}`,
    html`<div id="app" data-record="${packRecord(record)}"></div>
<noscript>A replay needs JavaScript.</noscript>
<nav class="card other-matches" aria-label="Other matches">Matches of ${bots[0]} and ${bots[1]}: ${others}</nav>
${site.game.source && html`<script src="${GAME_SCRIPT}"></script>`}<script src="assets/replay.js"></script>`,
  );
}
