/** What every game promises. `checkGame` holds a game to each of these rules, in matches of random play. */

import { Encoder } from "../../core/encoder.ts";
import { Feed } from "../../core/feed.ts";
import type { GameDefinition } from "../../core/game.ts";
import { usualSeats } from "../../core/header.ts";
import { range } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import { seededRandom } from "../../core/random.ts";
import { readMatch } from "../../core/read-match.ts";
import { formatRecord } from "../../core/record.ts";
import { unwrap } from "../../core/result.ts";
import type { Seat } from "../../core/rules.ts";
import { sampleMatch } from "../../core/sampling.ts";
import { fold, quote } from "../../core/text.ts";
import { differences } from "./data.ts";
import { Searcher } from "./levels.ts";
import { strayMember } from "./members.ts";
import { checkSecrecy } from "./secrecy.ts";

/** A moment at which a seat is about to make a move. */
export interface Turn {
  readonly match: Match;
  readonly seat: Seat;
  readonly move: string;
}

/** Each check gives what is wrong, or nothing. */
type Problem = string | false | undefined;

export interface Rule {
  readonly name: string;
  atTurn?(turn: Turn): Problem;
  atEnd?(match: Match): Problem;
  /** For what only all the matches together can show. */
  afterAll?(): Problem;
}

const GARBLED = /undefined|NaN|\[object /;

const viewsOf = (match: Match): unknown[] =>
  [null, ...match.header.players.keys()].map((viewer) => match.view(viewer));

/** The place of the first value that JSON would lose or change. A field may be `undefined`. */
function firstNonJson(value: unknown, path: string): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value))
    return undefined;
  const isPlain =
    typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain && !Array.isArray(value)) return path;
  const parts = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value as object).filter(([, part]) => part !== undefined);
  return parts.map(([key, part]) => firstNonJson(part, `${path}.${key}`)).find(Boolean);
}

function checkJson(match: Match): Problem {
  const path =
    firstNonJson(match.header.config, "config") ??
    viewsOf(match)
      .map((view) => firstNonJson(view, "view"))
      .find(Boolean) ??
    match.events.map((event) => firstNonJson(event, event.type)).find(Boolean);
  return path && `${path} is not a string, a finite number, a boolean, null, an array or a plain object.`;
}

function checkSpelling({ match, seat, move }: Turn): Problem {
  const { rules } = match.game;
  const situation = match.situation(seat);
  const legal = rules.legal(situation);
  for (const text of legal ?? [move]) {
    const parsed = rules.parse(situation, text);
    if (!parsed.ok) return `parse refuses ${quote(text)}: ${parsed.message}`;
    const spelt = rules.format(situation, parsed.value);
    const again = rules.parse(situation, `  ${spelt.toUpperCase()} `);
    if ((legal && spelt !== text) || !again.ok) return `format spells ${quote(text)} as ${quote(spelt)}.`;
  }
  return legal && new Set(legal).size < legal.length && "legal lists a move twice.";
}

function checkNonsense({ match, seat, move }: Turn): Problem {
  const { rules, title } = match.game;
  const situation = match.situation(seat);
  const legal = rules.legal(situation);
  const earlier = match.entries.slice(-20).flatMap((entry) => (entry.type === undefined ? entry.move : []));
  for (const text of ["", "zz99", "0", "-1", "1.5", "999", "constructor", `${move} ${move}x`, ...earlier]) {
    const parsed = rules.parse(situation, text);
    if (!parsed.ok && parsed.message.startsWith(`${title} failed in `))
      return `At ${quote(text)}, ${parsed.message}`;
    if (parsed.ok && legal && !legal.includes(rules.format(situation, parsed.value)))
      return `parse accepts ${quote(text)}, which legal does not list.`;
  }
  return undefined;
}

function checkOpenness({ match }: Turn): Problem {
  if (match.game.hasSecrets) return undefined;
  if (match.toMove.length > 1) return "Seats move at once, so each has a move to hide. Set hasSecrets.";
  const [shared, ...own] = viewsOf(match);
  const seat = own.findIndex((view) => differences(view, shared) > 0);
  return (
    seat >= 0 && `The view of seat ${seat} differs from a spectator's. Set hasSecrets, or make them the same.`
  );
}

function checkSampler({ match, seat }: Turn): Problem {
  const turn = JSON.parse(JSON.stringify(new Feed(match, seat).turn()));
  const sampled = sampleMatch(match.game, match.header, seat, turn, seededRandom("sample"));
  return sampled.ok
    ? !sampled.value.toMove.includes(seat) && "It is not the seat's turn there."
    : sampled.message;
}

function checkWords(match: Match): Problem {
  const { game, header, outcome, events } = match;
  const { wording, draw } = game;
  for (const seat of [null, ...header.players.keys()]) {
    const [audience, view] = [{ ...header, seat }, match.view(seat)];
    const texts = [
      JSON.stringify(draw?.(view, audience)) ?? "",
      ...(outcome ? events.flatMap((event) => wording.event(event, audience)) : []),
      ...(outcome?.reason === "rules" ? wording.outcome(outcome, view, audience) : []),
      ...(outcome ? [wording.variant(header.config)] : []),
    ];
    const garbled = texts.flatMap((text) => text.split('"')).find((text) => GARBLED.test(text));
    if (garbled) return `It says "${garbled}".`;
    if (seat !== null) game.isOut?.(view, seat);
  }
  return undefined;
}

function checkReplay(match: Match): Problem {
  const replayed = readMatch([match.game], formatRecord(match));
  if (!replayed.ok) return `Its record is refused at ${replayed.message}`;
  const { value } = replayed;
  return (
    differences([viewsOf(value), value.events], [viewsOf(match), match.events]) > 0 &&
    "The replay ends with other views or events. Only chance.deal may be random."
  );
}

function checkConfig({ game, header: { config } }: Match): Problem {
  const again = unwrap(game.rules.configure(JSON.parse(JSON.stringify(config))));
  return differences(again, config) > 0 && `It becomes ${JSON.stringify(again)}.`;
}

function checkResigning(match: Match): Problem {
  const first = match.entries.find((entry) => entry.type === "resign");
  if (first?.type !== "resign" || !match.outcome) return undefined;
  const { ranks } = match.outcome;
  const isLast = range(ranks.length).every(
    (seat) => seat === first.seat || (ranks[seat] ?? 0) < (ranks[first.seat] ?? 0),
  );
  return !isLast && `Seat ${first.seat} resigned, and the ranks are [${ranks}].`;
}

function checkSearch({ rules }: GameDefinition, { match, seat }: Turn): Problem {
  const { config, players } = match.header;
  const context = { config, seat, seats: players.length, random: seededRandom("search") };
  const turn = JSON.parse(JSON.stringify(new Feed(match, seat).turn()));
  return (
    new Searcher(rules, context).locate(turn, Number.POSITIVE_INFINITY) === undefined &&
    "Let each event name its move or deal, deal in smaller steps, or give the view's fields the names that they have in the state."
  );
}

/** Looks at each picture as its author returned it. Cells may stand for moves that are seldom legal, but not all of them. */
function pictureRule({ draw }: GameDefinition): Rule {
  let unplayable: string | undefined;
  let isPlayable = false;
  return {
    name: "A picture has only known members, and its cells' moves are spelt as legal spells them",
    atTurn({ match, seat }) {
      const picture = draw?.(match.view(seat), { ...match.header, seat });
      const cells = picture?.rows.flat() ?? [];
      const legal = match.game.rules.legal(match.situation(seat));
      const listed = new Set(legal?.map(fold));
      for (const move of cells.flatMap((cell) => cell?.move ?? [])) {
        isPlayable ||= !legal || listed.has(fold(`${move}`));
        unplayable ??= `No cell's move is ever legal. One is ${quote(`${move}`)}, where legal has ${quote(legal?.[0] ?? "")}.`;
      }
      return (
        strayMember("a picture", picture) ?? cells.map((cell) => strayMember("a cell", cell)).find(Boolean)
      );
    },
    afterAll: () => !isPlayable && unplayable,
  };
}

function learningRule(own: GameDefinition): Rule {
  let hasWritten = false;
  return {
    name: "learning has an action for each move, and writes whole numbers within its observation",
    atTurn({ match, seat }) {
      // An environment has two seats, if the game allows that.
      if (!own.learning || match.header.players.length > usualSeats(own)) return undefined;
      const encoder = unwrap(Encoder.of(match.game, match.header.config));
      const { size, actions, observe } = encoder.encoding;
      const sight = { ...match.situation(seat), events: match.events, chosen: [] };
      const numbers = new Uint8Array(size);
      encoder.mask(sight, new Uint8Array(actions.length));
      observe(sight, numbers);
      hasWritten ||= numbers.some(Boolean);
      return strayMember("learning", encoder.encoding);
    },
    afterAll: () => own.learning && !hasWritten && "observe never writes into its second argument.",
  };
}

export function rulesFor(own: GameDefinition): Rule[] {
  const isSearched = !own.hasSecrets && !own.bots?.expert;
  return [
    { name: "Configs, views and events are JSON", atTurn: ({ match }) => checkJson(match), atEnd: checkJson },
    { name: "parse, format and legal agree on every move", atTurn: checkSpelling },
    { name: "parse refuses whatever is not a legal move", atTurn: checkNonsense },
    { name: "A game with no secrets shows everybody the same", atTurn: checkOpenness },
    {
      name: "A game with secrets keeps them out of events and others' views",
      atEnd: (match) => checkSecrecy(own, match),
    },
    { name: "Words and pictures have no gaps", atTurn: ({ match }) => checkWords(match), atEnd: checkWords },
    pictureRule(own),
    learningRule(own),
    { name: "A config reads back as itself", atEnd: checkConfig },
    { name: "A record replays to the same position", atEnd: checkReplay },
    { name: "A seat that resigns ranks last", atEnd: checkResigning },
    { name: "The sampler's moves lead to the seat's turn", atTurn: own.sampler && checkSampler },
    {
      name: "The search can find the state from a seat's view and events",
      atTurn: (turn) => isSearched && checkSearch(own, turn),
    },
  ];
}
