/** Firing by pointing. The squares marked for a salvo are saved as the seat's draft, so they survive leaving the match. */
import { done, type Result, refuse } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { counted } from "../../core/text.ts";
import { formatAims, parseAims } from "../../games/battleship/aims.ts";
import type { Aim, Battleship, ShotEvent } from "../../games/battleship/types.ts";
import type { Frame, Table } from "../table.ts";

/** The squares that some text names, such as a hint's move; none unless all of them can be fired at. */
export function aimsIn({ config, seat, view }: Frame<Battleship>, text: string = ""): Aim[] {
  if (seat === null || view.phase !== "fire") return [];
  const shots = text.split(" ").filter(Boolean).length;
  const aims = parseAims({ config, seat, view: { ...view, shots } }, text);
  return aims.ok ? aims.value : [];
}

/** The squares marked so far for a salvo. */
export function marksOf(frame: Frame<Battleship>): Aim[] {
  return frame.outcome ? [] : aimsIn(frame, frame.draft);
}

export function sameAim(a: Aim, b: Aim): boolean {
  return a.target === b.target && a.square === b.square;
}

/** Fires a lone shot at once. In a salvo it marks the square, or takes its mark off. */
export async function aimAt(table: Table<Battleship>, aim: Aim): Promise<Result> {
  const { frame } = table;
  const { config, seat, view, players } = frame;
  if (!frame.isMyTurn || seat === null) return refuse("turn", "It is not your turn.");
  const text = formatAims([aim], players.length);
  if (view.shots === 1) return table.move(text);
  const legal = parseAims({ config, seat, view: { ...view, shots: 1 } }, text);
  if (!legal.ok) return legal;
  const marks = marksOf(frame);
  const others = marks.filter((mark) => !sameAim(mark, aim));
  if (others.length === view.shots)
    return refuse("illegal", `All ${counted(view.shots, "shot")} are aimed. Fire, or take a mark off.`);
  table.keepDraft(formatAims(others.length < marks.length ? others : [...marks, aim], players.length));
  return done;
}

export function fireSalvo(table: Table<Battleship>): Promise<Result> {
  return table.move(formatAims(marksOf(table.frame), table.frame.players.length));
}

/** Where the frame's seat last fired, in any ocean or in `owner`'s. Its cursor starts there on its next turn. */
export function lastAimOf({ history, seat }: Frame<Battleship>, owner?: Seat): Aim | undefined {
  return history.findLast(
    (event): event is ShotEvent =>
      event.type === "shot" && event.seat === seat && event.target === (owner ?? event.target),
  );
}

/** The shots of each seat's latest turn, oldest first. */
export function latestShots({ config, history }: Frame<Battleship>): ShotEvent[] {
  const shots: ShotEvent[] = [];
  for (let index = history.length - 1; index >= 0; index--) {
    const event = history[index];
    if (event?.type !== "shot") continue;
    if (event.seat !== shots[0]?.seat && shots.some(({ seat }) => seat === event.seat)) break;
    shots.unshift(event);
    if (config.solo) break;
  }
  return shots;
}
