/** The keys that every game has: hint, resign and seals during a match; review, replay and verify after it. */

import { type ReactElement, useState } from "react";
import { HINT_WARNING, isEndless, isPlaying, offersHints } from "../../client/abilities.ts";
import { seatToReview } from "../../client/history/review.ts";
import { audienceOf, type Frame, type Table } from "../../client/table.ts";
import { describeHint } from "../../client/wording/match.ts";
import type { Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { unwrap } from "../../core/result.ts";
import { screenOf } from "../games/index.ts";
import { type Bindings, useScreen } from "../hooks.ts";
import type { Binding } from "../io/keyboard.ts";
import type { Question } from "../parts/confirm.tsx";
import type { Shell } from "../shell.ts";
import { accent } from "../theme.ts";
import { Replay } from "./replay.tsx";
import { Review } from "./review.tsx";
import { LiveSeals, SEALS_KEYS, Verification } from "./seals.tsx";

export interface PlayContext {
  readonly table: Table;
  readonly frame: Frame;
  ask(question: Question): void;
}

/** The hint for this turn, and the key that asks for it. A match's first hint needs confirmation. */
export function useHint({ table, frame, ask }: PlayContext): {
  hint: Hint | undefined;
  key: Binding | false;
} {
  const { shell } = useScreen();
  const [given, setGiven] = useState<{ hint: Hint; step: number; seat: Frame["seat"] }>();
  const hint = given?.step === frame.step && given.seat === frame.seat ? given.hint : undefined;
  const fetch: Binding["run"] = async () => {
    shell.notify("Asking the expert…", accent);
    await shell.display.paint();
    const answer = hint ?? unwrap(await table.hint());
    screenOf(table.game).applyHint?.(table, answer);
    setGiven({ hint: answer, step: frame.step, seat: frame.seat });
    shell.notify(describeHint(table.game, frame, answer), accent);
  };
  const text = `${HINT_WARNING} Take it?`;
  const run: Binding["run"] = (key) =>
    frame.isPractice ? fetch(key) : ask({ title: "Hint", text, yes: fetch });
  const isOffered = offersHints(table) && !frame.outcome && frame.seat !== null;
  return { hint, key: isOffered && { keys: ["!"], label: "hint", help: "the expert's move, and why", run } };
}

export function keysInPlay(shell: Shell, { table, frame, ask }: PlayContext): Bindings {
  const { seat, players, seals } = frame;
  const keys = ["x", "ctrl+x"];
  const giveUp: Binding | false = isEndless(table)
    ? {
        keys,
        label: "end match",
        run: () =>
          ask({
            title: "End the match",
            text: "End the match with the score as it is?",
            yes: () => table.close(),
          }),
      }
    : seat !== null &&
      isPlaying(table) && {
        keys,
        label: "resign",
        run: () =>
          ask({
            title: "Resign",
            text: `${at(players, seat).name}, give up this match?`,
            yes: () => table.resign(),
          }),
      };
  const hasSeals = seals !== undefined && seals.closed.length + seals.opened.length > 0;
  return [
    giveUp,
    hasSeals && {
      keys: SEALS_KEYS,
      label: "seals",
      help: "the computer's sealed moves",
      run: () => shell.open(<LiveSeals frame={frame} />),
    },
  ];
}

export function keysAfterMatch(shell: Shell, { table, frame }: PlayContext): Bindings {
  const openScreen = (screen: (match: Match) => ReactElement) => async (): Promise<void> =>
    shell.open(screen(unwrap(await table.finished())));
  const { seat } = audienceOf(frame);
  return [
    {
      keys: ["v"],
      label: "review",
      help: "what was luck, and what to do better",
      run: openScreen((match) => <Review match={match} seat={seat ?? seatToReview(match)} />),
    },
    { keys: ["e"], label: "replay", run: openScreen((match) => <Replay match={match} />) },
    {
      keys: SEALS_KEYS,
      label: "verify",
      help: "check the record and open the seals",
      run: openScreen((match) => <Verification match={match} />),
    },
  ];
}
