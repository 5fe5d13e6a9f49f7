/** What the pages of a league's site and of students' feedback share. */

import { gzipSync } from "node:zlib";
import type { Game } from "../../core/game.ts";
import type { FaultSummary } from "../league/faults.ts";
import type { Report } from "../report/report.ts";
import { describeFault, describeFaultsHeading } from "../report/words.ts";
import type { Results } from "../tally.ts";
import { Html, html } from "./html.ts";

/** Every page has this, which is how a later run knows that it may replace the page. */
export const GENERATOR_TAG = '<meta name="generator" content="Rushambo">';

/** What the pages are drawn from. Bots are given by their rows in the standings. */
export interface Site {
  readonly game: Game;
  readonly report: Report;
  /** The bots that others meet: all of them, or the fixed opponents. */
  readonly opponents: readonly number[];
  resultsOf(row: number, opponent: number): Results | undefined;
  /** The name of a bot's page. */
  pageOf(row: number): string;
  /** The names of the matches between two bots that have a replay. */
  replaysOf(row: number, opponent: number): readonly string[];
}

/** Every page lies at the top of the site, so that links are the same on all. */
export function replayPageOf(match: string): string {
  return `match-${match}.html`;
}

export function wholePage(title: string, head: Html, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${new Html(GENERATOR_TAG)}
<title>${title}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`.source;
}

export function layout(title: string, main: Html): string {
  return wholePage(
    title,
    html`<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/site.css">`,
    html`<header class="masthead">
<a class="brand" href="index.html"><img src="assets/icon.svg" alt="" width="32" height="32"><span>Rushambo</span></a>
<nav aria-label="Sections"><a href="index.html">Standings</a><a href="index.html#cross-table">Cross-table</a></nav>
</header>
<main>${main}</main>`,
  );
}

export function page(
  { game }: Site,
  title: string,
  subtitle: string,
  sections: readonly (Html | false)[],
): string {
  return layout(
    title,
    html`<div class="page league" data-game="${game.id}">
<div class="page-head"><div><h1>${title}</h1><p class="soft">${subtitle}</p></div></div>
${sections}
</div>`,
  );
}

export function card(heading: string, content: Html): Html {
  const id = heading.toLowerCase().replaceAll(" ", "-");
  return html`<section class="card" id="${id}"><h2>${heading}</h2>\n${content}</section>\n`;
}

/** A table whose first column is of bots, and that scrolls sideways on a narrow screen. */
export function table(
  label: string,
  columns: readonly (string | Html)[],
  rows: readonly Html[],
  className = "",
): Html {
  return html`<div class="scrolls" role="region" aria-label="${label}" tabindex="0"><table class="${className}">
<thead><tr><th scope="col" class="name">Bot</th>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row}</tr>\n`)}</tbody>
</table></div>`;
}

export function cells(values: readonly (string | number | Html)[]): Html {
  return html`${values.map((value) => html`<td>${value}</td>`)}`;
}

export function botHeading(site: Site, row: number): Html {
  const name = site.report.standings[row]?.name;
  return html`<th scope="row"><span class="rank">${row + 1}</span><a href="${site.pageOf(row)}" title="${name}">${name}</a></th>`;
}

export function notes(items: readonly Html[]): Html {
  return html`<ul class="notes">${items.map((item) => html`<li>${item}</li>\n`)}</ul>`;
}

/** Each figure is a term and its value. */
export function totals(figures: readonly (readonly string[])[]): Html {
  return html`<dl class="card totals">${figures.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export function faultsCard(game: Game, summary: FaultSummary): Html {
  const faults = summary.faults
    .map(describeFault)
    .map(([headline, advice]) => html`<h3>${headline}</h3><p>${advice}</p>`);
  return card(
    "What it gets wrong",
    html`<p class="soft">${describeFaultsHeading(game, summary)}</p>${faults.length > 0 && notes(faults)}`,
  );
}

/** A page opened from disk may not fetch, so it holds its records, for the script to unpack. */
export function packRecord(record: string): string {
  return gzipSync(record).toString("base64");
}

/** The file of a site that holds the code of a loaded game, which its replays need. */
export const GAME_SCRIPT = "assets/loaded-game.js";
