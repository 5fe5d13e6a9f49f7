/** A student's feedback, as one page that needs no other file. */
import type { Game } from "../../core/game.ts";
import { grouped } from "../../core/text.ts";
import { readPackageFile } from "../../node/package-files.ts";
import type { Graded } from "../grading/grade.ts";
import type { FaultSummary } from "../league/faults.ts";
import type { ForfeitReport } from "../report/report.ts";
import { describeExample, describeForfeits, describeResults, describeStep } from "../report/words.ts";
import { Html, html } from "../site/html.ts";
import { card, faultsCard, notes, packRecord, totals, wholePage } from "../site/parts.ts";
import type { Results } from "../tally.ts";
import { matchesIn } from "../tally.ts";

export interface Replay {
  readonly match: string;
  readonly caption: string;
  readonly record: string;
}

export interface Performance extends Results {
  readonly forfeits: readonly ForfeitReport[];
  /** The end of what it wrote in its worst match. */
  readonly stderr: readonly string[];
  readonly faults: FaultSummary;
  readonly replays: readonly Replay[];
}

/** It holds nothing of any classmate's. */
export interface Feedback extends Graded {
  readonly name: string;
  readonly variant: string;
  /** How it played, or why it could not. */
  readonly outcome: Performance | string;
}

let assets: { readonly style: Html; readonly script: Html } | undefined;

function inlined(file: string, tag: string): Html {
  return new Html(`<${tag}>${readPackageFile(`dist/league-site/${file}`)}</${tag}>`);
}

/** The code of a loaded game, escaped so that nothing in it can end its element. */
function gameScript({ source }: Game): Html | undefined {
  return source && new Html(`<script>${source.script.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`);
}

function output(lines: readonly string[]): Html | false {
  return lines.length > 0 && html`<pre tabindex="0">${lines.join("\n")}</pre>`;
}

function stepsCard({ steps, close }: Graded): Html | false {
  const items = steps.map(
    (step) =>
      html`<h3 class="${step.passed ? "passed" : "failed"}">${step.percent}% for being even with ${step.opponent}: ${describeStep(step)}</h3>
<p>${describeResults(step)}</p>`,
  );
  const doubt = close ? " Yours was a close case, which more matches might change." : "";
  return (
    steps.length > 0 &&
    card(
      "Steps",
      html`<p class="soft">Your grade is that of the highest step that your bot passed. It passes unless it is clearly behind.${doubt}</p>${notes(items)}`,
    )
  );
}

function forfeitsCard({ forfeits }: Performance): Html | false {
  const items = forfeits.map(
    (forfeit) =>
      html`<h3>${describeForfeits({ ...forfeit, name: "Your bot" })}</h3><p>${describeExample(forfeit)}</p>${output(forfeit.stderr)}`,
  );
  return items.length > 0 && card("Forfeits", notes(items));
}

function replaysCard({ replays }: Performance): Html | false {
  const items = replays.map(
    ({ match, caption, record }) =>
      html`<p>${caption} <a href="#match-${match}" data-record="${packRecord(record)}">Watch match ${match}</a></p>`,
  );
  return (
    items.length > 0 &&
    card(
      "Its worst matches",
      html`${notes(items)}<noscript>To watch a match, save this page and open it in a browser.</noscript>`,
    )
  );
}

function playedSections(game: Game, feedback: Feedback, played: Performance): Html {
  const stderr = output(played.stderr);
  return html`<div class="halves"><div class="stack">${[stepsCard(feedback), forfeitsCard(played)]}${faultsCard(game, played.faults)}</div>
<div class="stack">${[
    replaysCard(played),
    stderr &&
      card(
        "Standard error",
        html`<p class="soft">The end of it in its worst match. A replay shows it move by move.</p>${stderr}`,
      ),
  ]}</div></div>`;
}

function exclusionCard(reason: string): Html {
  const [first, ...lines] = reason.split("\n");
  return card("Your hand-in could not play", html`<p>${first}</p>${output(lines)}`);
}

export function feedbackPage(game: Game, feedback: Feedback): string {
  assets ??= { style: inlined("site.css", "style"), script: inlined("replay.js", "script") };
  const { name, variant, grade, late, starter, outcome } = feedback;
  const played = typeof outcome === "string" ? undefined : outcome;
  const remarks = [late && " It was handed in late.", starter && " It is the untouched starter."];
  const figures = [
    ["Grade", `${grade}%`],
    ...(played
      ? [
          ["Matches", grouped(matchesIn(played))],
          ["Won", grouped(played.wins)],
          ["Drawn", grouped(played.draws)],
          ["Lost", grouped(played.losses)],
        ]
      : []),
  ];
  return wholePage(
    `Feedback for ${name}`,
    assets.style,
    html`<main><div class="page league" data-game="${game.id}">
<div class="page-head"><div><h1>Feedback for ${name}</h1><p class="soft">Your bot at ${game.title} (${variant}).${remarks}</p></div></div>
${totals(figures)}
${typeof outcome === "string" ? exclusionCard(outcome) : playedSections(game, feedback, outcome)}
</div>${Boolean(played?.replays.length) && html`<div id="app"></div>${gameScript(game)}${assets.script}`}</main>`,
  );
}
