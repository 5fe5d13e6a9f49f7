/** Names for places with little room, such as a phone's status line or the heading of a board. */
import type { Player } from "../../core/protocol.ts";
import { shorten } from "../../core/text.ts";

const LONGEST = 13;
/** As many whole words as fit, unless that is no more than a title such as "Dr." */
const FIRST_WORDS = new RegExp(`^.{4,${LONGEST}}(?= |$)`, "u");
/** How much of their ends tells apart names that start alike. */
const TAIL = 3;

function startOf(name: string): string {
  return FIRST_WORDS.exec(name)?.[0] ?? shorten(name, LONGEST);
}

function bothEndsOf(name: string): string {
  const start = startOf(name);
  return start === name ? name : `${start.replace(/…$/, "")}…${[...name].slice(-TAIL).join("")}`;
}

/** The players under the shortest names that still tell them apart. */
export function withShortNames(players: readonly Player[]): readonly Player[] {
  const attempts = [startOf, bothEndsOf].map((cut) =>
    players.map((each) => ({ ...each, name: cut(each.name) })),
  );
  return attempts.find((all) => new Set(all.map(({ name }) => name)).size === all.length) ?? players;
}
