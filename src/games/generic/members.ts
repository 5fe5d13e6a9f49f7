/** A member that is misspelt or misplaced would be ignored. The compiler keeps these lists in step with the types. */
import type { GameDefinition } from "../../core/game.ts";
import type { Encoding } from "../../core/learning.ts";
import type { Cell, Picture } from "../../core/picture.ts";
import type { GameTypes, Rules } from "../../core/rules.ts";
import { listOf, quote } from "../../core/text.ts";

const membersOf = <Owner>(members: Record<keyof Owner, 0>): string[] => Object.keys(members);

// biome-ignore format: a list of names needs no line for each
const MEMBERS = {
  "the game": membersOf<GameDefinition>({
    id: 0, title: 0, seats: 0, hasSecrets: 0, rules: 0, formerRules: 0, tagline: 0, settings: 0,
    wording: 0, draw: 0, bots: 0, isOut: 0, hint: 0, sampler: 0, learning: 0,
  }),
  rules: membersOf<Rules<GameTypes>>({
    version: 0, configure: 0, start: 0, next: 0, parse: 0, format: 0, legal: 0, apply: 0, view: 0,
    reveal: 0, chance: 0, withdraw: 0, standings: 0,
  }),
  wording: membersOf<Required<GameDefinition>["wording"]>({ rules: 0, variant: 0, event: 0, move: 0, outcome: 0 }),
  "a picture": membersOf<Picture>({ rows: 0, columnLabels: 0, rowLabels: 0, notes: 0 }),
  "a cell": membersOf<Cell>({ mark: 0, label: 0, seat: 0, move: 0, isHighlighted: 0 }),
  learning: membersOf<Encoding>({
    actions: 0, size: 0, high: 0, observe: 0, mask: 0, actionsInMove: 0, score: 0, short: 0,
  }),
};

/** Describes the first member of `owner` that has no place there. */
export function strayMember(place: keyof typeof MEMBERS, owner: object | null = null): string | undefined {
  const known = MEMBERS[place];
  const stray = Object.keys(owner ?? {}).find((key) => !known.includes(key));
  if (stray === undefined) return undefined;
  const home = Object.entries(MEMBERS).find(([, members]) => members.includes(stray))?.[0];
  const advice = home ? `It belongs in ${home}.` : `The members are ${listOf(known)}.`;
  return `${quote(stray)} is not a member of ${place}. ${advice}`;
}
