/** Makes a whole game of what an author wrote: it fills in the defaults, and guards every function. */
import { Forfeit } from "../../core/agent.ts";
import type { Game, GameDefinition, Level } from "../../core/game.ts";
import { messageOf, ok, type Result } from "../../core/result.ts";
import { printable } from "../../core/text.ts";
import { contain } from "./contain.ts";
import { attempt, demand, type FaultListener, faultOf, guardRandom, tolerate } from "./faults.ts";
import { guardRules } from "./guarded-rules.ts";
import { randomLevel, searchParts } from "./levels.ts";
import { checkDefinition } from "./shape.ts";
import { completeWording } from "./wording.ts";

/** A level that fails forfeits its match, as an outside bot does. */
function guardLevel(title: string, name: string, level: Level): Level {
  return {
    style: printable(`${level.style ?? "plays in its own way"}`),
    create(context) {
      let bot: ReturnType<Level["create"]> | undefined;
      return {
        move(turn) {
          try {
            bot ??= level.create({ ...context, random: guardRandom(context.random) });
            const move = bot.move(turn);
            demand(typeof move === "string", "a move as text");
            return move;
          } catch (error) {
            const fault = faultOf(title, `bots.${name}`, error);
            throw error instanceof Forfeit ? error : new Forfeit("crash", messageOf(fault));
          }
        },
      };
    },
  };
}

function guardHint({ title, hint }: GameDefinition): Game["hint"] {
  return (
    hint &&
    ((...given) =>
      attempt(title, "hint", () => {
        const { move, reason } = hint(...given);
        return { move: printable(move), reason: printable(reason) };
      }))
  );
}

/** An observation would silently drop or round a number that does not fit, so each is looked at as it is written. */
function watched(observation: Uint8Array, high: number): Uint8Array {
  return new Proxy(observation, {
    get: (_, key) => Reflect.get(observation, key)?.bind?.(observation) ?? Reflect.get(observation, key),
    set(_, key, value) {
      Reflect.set(observation, key, value);
      if (Reflect.get(observation, key) === Number(value)) return true;
      const room = `it has ${observation.length} places for whole numbers from 0 to "high", which is ${high}`;
      throw new Error(`it writes ${value} at ${String(key)}, but ${room}`);
    },
  });
}

/** A number above `high` would lie outside the space that an agent was promised. */
function guardLearning({ title, learning }: GameDefinition): Game["learning"] {
  return (
    learning &&
    ((config) => {
      const encoding = attempt(title, "learning", () => ({ ...learning(config) }));
      const { observe, high = 1 } = encoding;
      return {
        ...encoding,
        observe: (sight, observation) =>
          attempt(title, "learning.observe", () => {
            observe(sight, watched(observation, high));
            if (observation.some((value) => value > high))
              throw new Error(`it must write whole numbers from 0 to ${high}`);
          }),
      };
    })
  );
}

function guardIsOut({ title, isOut }: GameDefinition, onFault: FaultListener): Game["isOut"] {
  const safely = tolerate(title, onFault);
  return (
    isOut &&
    ((view, seat) =>
      safely(
        "isOut",
        () => isOut(view, seat),
        () => false,
      ))
  );
}

export function completeGame(exported: unknown, onFault: FaultListener = () => {}): Result<Game> {
  const checked = checkDefinition(exported);
  if (!checked.ok) return checked;
  const { id, seats, hasSecrets, tagline = "", settings = [], formerRules = [] } = checked.value;
  const title = printable(checked.value.title);
  const own = { ...checked.value, title };
  const rules = guardRules(own, own.rules, onFault);
  const search = hasSecrets ? undefined : searchParts(own.rules, rules);
  const levels = Object.entries({ easy: randomLevel(rules), ...search?.bots, ...own.bots });
  const { min, max } = seats;
  return ok({
    id,
    title,
    tagline: printable(tagline) || `A game for ${min === max ? min : `${min} to ${max}`}`,
    seats: { min, max },
    hasSecrets,
    settings,
    rules,
    formerRules: formerRules.map((former) => guardRules(own, former, onFault)),
    ...completeWording(own, onFault),
    bots: Object.fromEntries(levels.map(([name, level]) => [name, guardLevel(title, name, level)])),
    hint: guardHint(own) ?? search?.hint,
    sampler: own.sampler ?? search?.sampler,
    learning: guardLearning(own),
    isOut: guardIsOut(own, onFault),
    contain,
  });
}
