import { type ReactNode, useMemo } from "react";
import type { Language } from "../../../client/workshop/versions.ts";
import { makeHeader } from "../../../core/header.ts";
import { Match } from "../../../core/match.ts";
import { dealerFor } from "../../../core/play.ts";
import { unwrap } from "../../../core/result.ts";
import { grouped, shorten } from "../../../core/text.ts";
import { RulesOf } from "../../match/rules-of.tsx";
import type { Conditions } from "../assignment.ts";
import { guideOf } from "../guides/index.ts";
import { Prose } from "./prose.tsx";

const EXAMPLE_LENGTH = 600;

/** The view and the legal moves at the start of a real match, for a game that explains neither. */
function examplesOf({ game, config }: Conditions): Record<string, string> {
  const header = unwrap(makeHeader(game, { config, players: [{ name: "A" }, { name: "B" }] }));
  const match = new Match(game, header).dealWith(dealerFor("example"));
  const situation = match.situation(match.toMove[0] ?? 0);
  const shown = (value: unknown): string => shorten(JSON.stringify(value) ?? "", EXAMPLE_LENGTH);
  return { config: shown(config), view: shown(situation.view), legal: shown(game.rules.legal(situation)) };
}

const PRINTING: Readonly<Record<Language, string>> = {
  python: "`print`",
  js: "`console.log`",
  ts: "`console.log`",
};

const LOOKING_AHEAD: Readonly<Record<Language, string>> = {
  python:
    "`look_ahead(move, reply, …)` tries moves on the real rules, starting with yours. It gives the `view` after them, the next `mover`, that seat's `legal` moves, and the `outcome` if the match is over. What you cannot see is guessed.",
  js: "To try moves on the real rules, choose Python or TypeScript.",
  ts: '`sampleMatch` from `"rushambo"` gives a match that fits what you know. Try moves on its `clone()`.',
};

export function GuidePanel({
  conditions,
  language,
}: {
  readonly conditions: Conditions;
  readonly language: Language;
}): ReactNode {
  const { game, config, timeMs } = conditions;
  const guide = guideOf(game);
  const examples = useMemo(() => examplesOf(conditions), [conditions]);
  const fields = {
    view: `All that you may know now. At first it is \`${examples.view}\``,
    legal: `The moves that you may make. At first they are \`${examples.legal}\``,
    [language === "ts" ? "events" : "history"]: "All that has happened in this match, oldest first.",
    seat: "Your seat, 0 or 1.",
    config: `The rules of this match: \`${examples.config}\``,
  };
  const explained = { view: guide?.view, legal: guide?.legal, history: guide?.events, events: guide?.events };
  const pathOf = (field: string): string => {
    if (language === "python") return `turn["${field}"]`;
    return `${language === "ts" && ["seat", "config"].includes(field) ? "start" : "turn"}.${field}`;
  };
  return (
    <div className="stack guide">
      <p>
        <Prose
          text={`At each turn, \`choose\` is called and returns your move. ${guide?.move ?? ""} Change it, and press Run to watch it play. Whatever you ${PRINTING[language]} is shown beside the move.`}
        />
      </p>
      <dl>
        {Object.entries(fields).map(([field, meaning]) => (
          <div key={field}>
            <dt>
              <code>{pathOf(field)}</code>
            </dt>
            <dd>
              <Prose text={explained[field as keyof typeof explained] ?? meaning} />
            </dd>
          </div>
        ))}
      </dl>
      {game.sampler && (guide || language === "python") && (
        <p>
          <Prose text={LOOKING_AHEAD[language]} />
        </p>
      )}
      <p>
        A bot forfeits a match if it fails with an error, makes an illegal move, or thinks for more than{" "}
        {grouped(timeMs)} ms.
      </p>
      <details>
        <summary>The rules of {game.title}</summary>
        <RulesOf game={game} config={config} />
      </details>
    </div>
  );
}
