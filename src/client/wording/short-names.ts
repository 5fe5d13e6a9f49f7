/** Names for places with little room, such as a phone's status line or the heading of a board. */
import type { Player } from "../../core/protocol.ts";
import { shorten } from "../../core/text.ts";

const LONGEST = 13;
/** Up to this length, an initial would save next to nothing. */
const LONGEST_WITHOUT_INITIAL = 15;
/** As many whole words as fit, unless that is no more than a title such as "Dr." */
const FIRST_WORDS = new RegExp(`^(.{4,${LONGEST}})(?:$| (.))`, "u");

/** The ways to shorten a name, the shortest first. */
function shortFormsOf(name: string): string[] {
  const [, words, initial] = FIRST_WORDS.exec(name) ?? [];
  if (!words) return [shorten(name, LONGEST)];
  return initial && name.length > LONGEST_WITHOUT_INITIAL ? [words, `${words} ${initial}`] : [words];
}

/** The shortest form of a name that could be none of the others' in `all`. */
export function shortName(name: string, all: readonly string[]): string {
  const isOwn = (form: string): boolean =>
    all.every((other) => other === name || !other.startsWith(form.replace(/…$/, "")));
  return shortFormsOf(name).find(isOwn) ?? name;
}

export function withShortNames(players: readonly Player[]): readonly Player[] {
  const names = players.map(({ name }) => name);
  return players.map((each) => ({ ...each, name: shortName(each.name, names) }));
}
