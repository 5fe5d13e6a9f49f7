/** A loaded game's rules, with every argument frozen, every answer checked and every exception named. */

import type { GameDefinition } from "../../core/game.ts";
import { usualSeats } from "../../core/header.ts";
import { range } from "../../core/lists.ts";
import type { RefusalCode } from "../../core/refusal-codes.ts";
import { messageOf, ok, type Result, refuse } from "../../core/result.ts";
import type { GameTypes, Next, Rules, Seat, Situation, Transition } from "../../core/rules.ts";
import { parseSettings } from "../../core/settings.ts";
import { isObject } from "../../core/spelling.ts";
import { fold, printable } from "../../core/text.ts";
import { dealtEvent, playedEvent } from "./default-events.ts";
import { attempt, demand, type FaultListener, guardRandom, tolerate } from "./faults.ts";

/** The author's move, with its spelling. */
interface SpeltMove {
  readonly move: unknown;
  readonly text: string;
}

/** A function that changes its arguments would corrupt replays silently. Frozen, they make it throw. */
function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || !value || Object.isFrozen(value) || ArrayBuffer.isView(value))
    return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

function isMoveText(text: unknown): text is string {
  return typeof text === "string" && printable(text) === text;
}

function checkedResult<Value>(result: Result<Value>, code: RefusalCode): Result<Value> {
  demand(
    result?.ok === true || (result?.ok === false && typeof result.message === "string"),
    `ok(value) or refuse("${code}", message)`,
  );
  return result.ok ? result : refuse(code, printable(result.message || "That is not allowed."));
}

function checkedTransition(transition: Transition<GameTypes>): Transition<GameTypes> {
  demand(isObject(transition) && "state" in transition, "{ state, events }");
  const { state, events = [] } = transition;
  demand(
    Array.isArray(events) && events.every((event) => typeof event?.type === "string"),
    'a list of events that each have a "type"',
  );
  return { state: frozen(state), events: frozen(events) };
}

function checkedNext(next: Next, hasChance: boolean): Next {
  demand(isObject(next), "{ seats }, { chance: true } or { ranks }");
  const { seats, ranks, chance } = next as Partial<Record<"seats" | "ranks" | "chance", unknown>>;
  const isCounts = (list: unknown): list is number[] =>
    Array.isArray(list) && list.length > 0 && list.every((each) => Number.isInteger(each) && each >= 0);
  if (isCounts(ranks)) return { ranks };
  if (isCounts(seats) && new Set(seats).size === seats.length) return { seats };
  demand(chance && hasChance, "{ seats: [0] }, { ranks: [0, 1] } or, with rules.chance, { chance: true }");
  return { chance: true };
}

export function guardRules(
  game: GameDefinition,
  rules: Rules<GameTypes>,
  onFault: FaultListener,
): Rules<GameTypes> {
  const { chance, reveal, withdraw, standings } = rules;
  const call = <Value>(member: string, work: () => Value): Value =>
    attempt(game.title, `rules.${member}`, work);
  const change = (member: string, code: RefusalCode, work: () => Result<Transition<GameTypes>>) =>
    call(member, () => {
      const result = checkedResult(work(), code);
      return result.ok ? ok(checkedTransition(result.value)) : result;
    });
  const viewBy = (member: string, work: () => unknown): unknown =>
    call(member, () => {
      const view = work();
      demand(JSON.stringify(view), "JSON");
      return frozen(view);
    });

  function read(situation: Situation<GameTypes>, text: string): Result<SpeltMove> {
    const parsed = call("parse", () => checkedResult(rules.parse(situation, text), "illegal"));
    if (!parsed.ok) return parsed;
    return call("format", () => {
      const spelt = rules.format(situation, parsed.value);
      demand(isMoveText(spelt), "one line of text");
      return ok({ move: parsed.value, text: spelt });
    });
  }

  /** A position's views are asked for several times in a row. */
  let latest: { state?: unknown; views: Map<Seat | null, unknown> } = { views: new Map() };

  const guarded: Rules<GameTypes> = {
    version: rules.version,

    /** A config is refused if no match can begin with it, so that none is opened. */
    configure(raw) {
      const values = parseSettings(game.settings ?? [], raw);
      if (!values.ok) return values;
      try {
        const given = { ...(raw as object), ...values.value };
        const result = call("configure", () => checkedResult(rules.configure(given), "config"));
        if (!result.ok) return result;
        const config = result.value ?? {};
        const seats = usualSeats(game);
        const state = guarded.start(config, seats);
        guarded.next(state);
        for (const viewer of [null, ...range(seats)]) guarded.view(state, viewer);
        guarded.standings?.(state);
        return ok(config);
      } catch (error) {
        return refuse("game", messageOf(error));
      }
    },

    start: (config, seats) => call("start", () => frozen(rules.start(config, seats))),

    next: (state) => call("next", () => checkedNext(rules.next(state), chance !== undefined)),

    /** A legal move may be typed in any case. Text that is not one cannot end a match, even if reading it throws. */
    parse(situation, text) {
      const tryReading = (spelling: string): Result<SpeltMove> => {
        try {
          return read(situation, spelling);
        } catch (error) {
          return refuse("game", messageOf(error));
        }
      };
      const asTyped = tryReading(text.trim());
      if (asTyped.ok) return asTyped;
      const listed = guarded.legal(situation)?.find((move) => fold(move) === fold(text));
      return listed === undefined ? refuse("illegal", asTyped.message) : tryReading(listed);
    },

    format: (_, move) => (move as SpeltMove).text,

    legal: (situation) =>
      call("legal", () => {
        const moves = rules.legal(situation) ?? undefined;
        demand(!moves || (Array.isArray(moves) && moves.every(isMoveText)), "a list of moves as text");
        return moves;
      }),

    apply: (state, played) =>
      call("apply", () => {
        const moves = played.map(({ seat, move }) => ({ seat, ...(move as SpeltMove) }));
        const own = moves.map(({ seat, move }) => ({ seat, move }));
        const transition = checkedTransition(rules.apply(state, own));
        return game.hasSecrets || transition.events.length > 0
          ? transition
          : { ...transition, events: moves.map(({ seat, text }) => playedEvent(seat, text)) };
      }),

    view(state, viewer) {
      if (latest.state !== state) latest = { state, views: new Map() };
      if (!latest.views.has(viewer))
        latest.views.set(
          viewer,
          viewBy("view", () => rules.view(state, viewer)),
        );
      return latest.views.get(viewer);
    },
    reveal:
      reveal &&
      ((state, viewer) =>
        tolerate(game.title, onFault)(
          "rules.reveal",
          () => viewBy("reveal", () => reveal.call(rules, state, viewer)),
          () => guarded.view(state, viewer),
        )),
    withdraw:
      withdraw && ((state, seat) => change("withdraw", "out", () => withdraw.call(rules, state, seat))),
    standings: standings && ((state) => call("standings", () => standings.call(rules, state))),

    chance: chance && {
      deal: (state, random) =>
        call("chance.deal", () => {
          const deal = chance.deal(state, guardRandom(random));
          demand(typeof deal === "string", "text");
          return deal;
        }),
      apply(state, deal) {
        const dealt = change("chance.apply", "deal", () => chance.apply(state, deal));
        if (!dealt.ok || game.hasSecrets || dealt.value.events.length > 0) return dealt;
        const event = dealtEvent(guarded.view(state, null), guarded.view(dealt.value.state, null));
        return ok({ ...dealt.value, events: [event] });
      },
    },
  };
  return guarded;
}
