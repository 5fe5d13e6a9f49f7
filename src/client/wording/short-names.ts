/** Names for places with little room, such as a phone's status line or the heading of a board. */
import type { Player } from "../../core/protocol.ts";
import { shorten } from "../../core/text.ts";

const LONGEST = 13;
/** Up to this length, an initial would save next to nothing. */
const LONGEST_WITHOUT_INITIAL = 15;
const LONGEST_WHOLE = 20;
const END_LETTERS = 6;
/** As many whole words as fit, unless that is no more than a title such as "Dr." */
const FIRST_WORDS = new RegExp(`^(.{4,${LONGEST}})(?:$| (.))`, "u");

/** The ways to shorten a name, the shortest first. */
function shortFormsOf(name: string): string[] {
  const [, words, initial] = FIRST_WORDS.exec(name) ?? [];
  if (!words) return [shorten(name, LONGEST)];
  return initial && name.length > LONGEST_WITHOUT_INITIAL ? [words, `${words} ${initial}`] : [words];
}

/** For long names that differ only towards their end. */
function withoutMiddle(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_WHOLE) return name;
  return shorten(name, LONGEST - END_LETTERS) + letters.slice(-END_LETTERS).join("").trimStart();
}

/** The shortest form of a name that could be none of the others' in `all`. */
export function shortName(name: string, all: readonly string[]): string {
  const others = all.filter((other) => other !== name);
  const isOwn = (form: string): boolean => !others.some((other) => other.startsWith(form.replace(/…$/, "")));
  const ends = withoutMiddle(name);
  return shortFormsOf(name).find(isOwn) ?? (others.map(withoutMiddle).includes(ends) ? name : ends);
}

export function withShortNames(players: readonly Player[]): readonly Player[] {
  const names = players.map(({ name }) => name);
  return players.map((each) => ({ ...each, name: shortName(each.name, names) }));
}
