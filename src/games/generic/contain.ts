/** Keeps a bug in a loaded game to the match in which it shows. */
import type { Refereed } from "../../core/game.ts";
import { done, Refused, type Result, unwrap } from "../../core/result.ts";
import { grouped } from "../../core/text.ts";
import { attempt, demand, GameFault } from "./faults.ts";

/** Without a limit, two bots could play a game that cannot end for ever. */
const MAX_STEPS = 100_000;

/** Asks the rules all that seats and screens will ask of this position. They are pure, so they will answer again. */
function checkPosition(match: Refereed): void {
  const { game, header, outcome, toMove, step } = match;
  const seats = header.players.length;
  attempt(game.title, "rules.next", () => {
    const { ranks } = outcome ?? {};
    demand(
      toMove.every((seat) => seat < seats),
      `seats from 0 to ${seats - 1}`,
    );
    demand(
      !ranks || (ranks.length === seats && ranks.includes(0) && ranks.every((rank) => rank < seats)),
      `a rank from 0 for each of the ${seats} seats`,
    );
    demand(outcome || step < MAX_STEPS, `ranks within ${grouped(MAX_STEPS)} steps`);
  });
  for (const viewer of [null, ...header.players.keys()]) match.view(viewer);
  for (const seat of toMove)
    attempt(game.title, "rules.legal", () =>
      demand(
        game.rules.legal(match.situation(seat))?.length !== 0,
        `a move for seat ${seat}, whose turn it is`,
      ),
    );
}

/** Makes a change to a match. If the game fails, the change is undone, and the match ends with no winner. */
export function contain(match: Refereed, change: () => Result): Result {
  if (match.outcome) return change();
  const undo = match.checkpoint();
  try {
    const result = change();
    if (!result.ok && result.code !== "game") return result;
    unwrap(result);
    checkPosition(match);
    return done;
  } catch (error) {
    undo();
    // The referee itself fails only if chance refuses its own deal, or never stops dealing.
    const isNamed = error instanceof Refused && error.code === "game";
    match.abandon((isNamed ? error : new GameFault(match.game.title, "rules.chance", error)).message);
    return done;
  }
}
