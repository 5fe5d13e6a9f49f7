/** What the pages of a league's site share. */
import type { Game } from "../../core/game.ts";
import type { Report } from "../report/report.ts";
import { Html, html } from "./html.ts";

/** Every page has this, which is how a later run knows that it may replace the page. */
export const GENERATOR_TAG = '<meta name="generator" content="Rushambo">';

/** What the pages are drawn from. Bots are given by their rows in the standings. */
export interface Site {
  readonly game: Game;
  readonly report: Report;
  /** The name of a bot's page. */
  pageOf(row: number): string;
  /** The names of the matches between two bots that have a replay. */
  replaysOf(row: number, opponent: number): readonly string[];
}

/** Every page lies at the top of the site, so that links are the same on all. */
export function replayPageOf(match: string): string {
  return `match-${match}.html`;
}

export function layout(title: string, main: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${new Html(GENERATOR_TAG)}
<title>${title}</title>
<link rel="icon" href="assets/icon.svg">
<link rel="stylesheet" href="assets/site.css">
</head>
<body>
<header class="masthead">
<a class="brand" href="index.html"><img src="assets/icon.svg" alt="" width="32" height="32"><span>Rushambo</span></a>
<nav aria-label="Sections"><a href="index.html">Standings</a><a href="index.html#cross-table">Cross-table</a></nav>
</header>
<main>${main}</main>
</body>
</html>
`.source;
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
