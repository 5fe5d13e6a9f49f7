/** A turn of Golden Rush: the next step of a walk that is under way, or else a question. */
import type { Table } from "../../client/table.ts";
import { at } from "../../core/lists.ts";
import type { Result } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { squareName } from "../../core/text.ts";
import { sameCell } from "../../games/golden-rush/board.ts";
import type { GoldenRush } from "../../games/golden-rush/types.ts";
import { advance, parseWalk, stepsLeft, type Walk } from "../../games/golden-rush/walk.ts";
import { idleWarning } from "../../games/golden-rush/wording.ts";
import type { Prompter } from "../prompter.ts";

/** People who share a terminal each have a walk of their own. */
const walksByTable = new WeakMap<Table<GoldenRush>, Map<Seat, Walk>>();

export async function takeTurn(io: Prompter, table: Table<GoldenRush>): Promise<void> {
  const { config, players, view } = table.frame;
  const seat = table.frame.seat ?? 0;
  const situation = { config, seat, view };
  const walks = walksByTable.get(table) ?? new Map<Seat, Walk>();
  walksByTable.set(table, walks);
  const step = async (walk: Walk): Promise<Result> => {
    const moved = await table.move(at(stepsLeft(situation, walk), 0));
    if (moved.ok) walks.set(seat, advance(walk));
    return moved;
  };

  const walk = walks.get(seat);
  walks.delete(seat);
  if (walk && stepsLeft(situation, walk).length > 0) {
    const moved = await step(walk);
    if (moved.ok) return;
    io.say(`${moved.message} The walk stops here.`);
  } else if (walk?.round === view.round && "goal" in walk && !sameCell(walk.goal, at(view.players, seat))) {
    io.say(`The other adventurer got to ${squareName(walk.goal)} first. The walk stops here.`);
  }

  const warning = idleWarning(config, view);
  if (warning) io.say(warning);
  await io.ask({
    text: `${at(players, seat).name} (P${seat + 1}), step up, down, left or right?`,
    answer(line) {
      const typed = parseWalk(situation, line);
      return typed.ok ? step(typed.value) : typed;
    },
  });
}
