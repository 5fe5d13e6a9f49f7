/** The suite that every game passes, the built-in ones too. */
import { createBot } from "../../core/agent.ts";
import { Feed } from "../../core/feed.ts";
import type { Game, GameDefinition } from "../../core/game.ts";
import { makeHeader } from "../../core/header.ts";
import { at, range } from "../../core/lists.ts";
import { Match } from "../../core/match.ts";
import { dealerFor } from "../../core/play.ts";
import { messageOf, unwrap } from "../../core/result.ts";
import type { GameTypes, Seat } from "../../core/rules.ts";
import type { RawSettings, Setting } from "../../core/settings.ts";
import { quote } from "../../core/text.ts";
import { completeGame } from "./complete.ts";
import { type Rule, rulesFor } from "./contract.ts";
import { strayMember } from "./members.ts";
import { checkDefinition } from "./shape.ts";

/** Endless matches are left after this many steps. */
const ENDLESS_STEPS = 40;
/** Every turn is checked up to this step, and then fewer and fewer, as some checks replay the whole match. */
const EARLY_STEPS = 8;
/** The default settings get this many matches in all, and each other variant one for each number of seats. */
const USUAL_MATCHES = 8;
const MOVES_SHOWN = 200;
const NO_FAULT = "No function throws, changes its arguments, or returns what its type forbids";

interface Trial {
  readonly config: RawSettings;
  readonly seats: number;
  readonly seed: string;
  /** The level of seat 0, which then plays only the early steps. The others are `easy`. */
  readonly level?: string;
  /** Whether the last seat resigns at the start. */
  readonly resigns?: boolean;
}

function valuesOf(setting: Setting): unknown[] {
  if (setting.kind === "number")
    return [setting.min, Math.min(setting.max, (setting.default ?? setting.min) + 3)];
  if (setting.kind === "toggle") return [!setting.default];
  return (setting.kind === "choice" ? setting.choices : setting.examples).filter(
    (value) => value !== setting.default,
  );
}

/** Configs that each change one setting. */
export function variedSettings({ settings }: Game): RawSettings[] {
  return settings.flatMap((setting) => valuesOf(setting).map((value) => ({ [setting.key]: value })));
}

function trialsOf(game: Game, ownLevels: readonly string[]): Trial[] {
  const usual = range(Math.ceil(USUAL_MATCHES / (game.seats.max - game.seats.min + 1))).map(() => ({}));
  const configs = [...usual, ...variedSettings(game)];
  return range(game.seats.max + 1)
    .slice(game.seats.min)
    .flatMap((seats) => [
      ...configs.map((config, index) => ({ config, seats, seed: `${seats} ${index}` })),
      ...(seats > 1 ? [{ config: {}, seats, seed: "resign", resigns: true }] : []),
      ...(seats === game.seats.min
        ? ownLevels.map((level) => ({ config: {}, seats, seed: level, level }))
        : []),
    ]);
}

function describeMoves({ entries }: Match): string {
  const moves = entries.flatMap((entry) => {
    if (entry.type === undefined)
      return `${entry.seat === "chance" ? "chance" : `seat ${entry.seat}`} ${JSON.stringify(entry.move)}`;
    return entry.type === "resign" ? `seat ${entry.seat} resigns` : [];
  });
  const earlier = moves.length > MOVES_SHOWN ? [`${moves.length - MOVES_SHOWN} earlier moves`] : [];
  return [...earlier, ...moves.slice(-MOVES_SHOWN)].join(", ") || "none";
}

/** Gives each seat's moves from its messages, which pass through JSON as an outside program's do. */
function botsAt(match: Match, { level = "easy", seed }: Trial): (seat: Seat) => string {
  const seats = match.header.players.map((_, seat) => {
    const feed = new Feed(match, seat);
    const chosen = match.game.bots[seat === 0 ? level : "easy"] as Game["bots"][string];
    return { feed, bot: createBot(chosen, feed.start({ seed: `${seed} ${seat}` })) };
  });
  return (seat) => at(seats, seat).bot.move(JSON.parse(JSON.stringify(at(seats, seat).feed.turn())));
}

function isChecked(step: number): boolean {
  return step <= EARLY_STEPS || step % Math.ceil(step / EARLY_STEPS) ** 2 === 0;
}

function breach({ title }: GameDefinition, rule: string, ...details: string[]): Error {
  return new Error([`${title} breaks a rule of the contract: ${rule}.`, ...details].join("\n  "));
}

/** Gives the moves that were played. */
function playTrial(game: Game, trial: Trial, rules: readonly Rule[]): string {
  const players = range(trial.seats).map((seat) => ({ name: `Player ${seat + 1}` }));
  let match: Match | undefined;
  let tried = "";
  function hold<Value>(rule: string, check: () => Value): Value {
    try {
      return check();
    } catch (error) {
      throw breach(
        game,
        rule,
        messageOf(error),
        `Config: ${JSON.stringify(match?.header.config ?? trial.config)}, with ${trial.seats} seats`,
        `Moves: ${match ? describeMoves(match) : "none"}${tried}`,
      );
    }
  }
  const expect = (rule: string, check: () => string | false | undefined): void =>
    hold(rule, () => {
      const problem = check();
      if (problem) throw new Error(problem);
    });

  const header = makeHeader(game, { config: trial.config, players });
  // A game may refuse a setting's value by itself.
  if (!header.ok && header.code === "config" && Object.keys(trial.config).length > 0) return "none";
  const played = hold(NO_FAULT, () => new Match(game, unwrap(header)).dealWith(dealerFor(trial.seed)));
  match = played;
  if (trial.resigns && !played.outcome) played.resign(trial.seats - 1);
  const moveOf = botsAt(played, trial);
  while (!played.outcome) {
    if (trial.level && played.step > EARLY_STEPS) return describeMoves(played);
    const seat = at(played.toMove, 0);
    const move = hold("Every level has a move at every turn", () => moveOf(seat));
    if (isChecked(played.step))
      for (const { name, atTurn } of rules) expect(name, () => atTurn?.({ match: played, seat, move }));
    const logged = played.entries.length;
    const result = played.play(seat, move);
    expect(
      "Every level's move is legal",
      () => !result.ok && `Seat ${seat} played ${quote(move)}. ${result.message}`,
    );
    if (played.entries[logged]?.type === "end") tried = `, and then seat ${seat} ${JSON.stringify(move)}`;
    if (played.step >= ENDLESS_STEPS) played.leave();
  }
  expect(NO_FAULT, () => played.outcome?.error);
  for (const { name, atEnd } of rules) expect(name, () => atEnd?.(played));
  return describeMoves(played);
}

const failAtOnce = (fault: Error): never => {
  throw fault;
};

/** The matches of `checkGame`. They are all that a built-in game needs, as the compiler checks its members. */
export function checkMatches(own: GameDefinition): void {
  const game = unwrap(completeGame(own, failAtOnce));
  const rules = rulesFor(own);
  for (const trial of trialsOf(game, Object.keys(own.bots ?? {}))) {
    const moves = playTrial(game, trial, rules);
    const again = Object.keys(trial.config).length === 0 ? playTrial(game, trial, []) : moves;
    if (again !== moves)
      throw breach(
        game,
        "The same seed gives the same match",
        "Take chance only from the random that chance.deal or a level is given, never from Math.random.",
        `Moves: ${moves}`,
        `Again: ${again}`,
      );
  }
  for (const { name, afterAll } of rules) {
    const problem = afterAll?.();
    if (problem) throw breach(game, name, problem);
  }
}

/**
 * Plays random matches with each setting varied and each number of seats. It throws at the first rule of the contract
 * that is broken, with the moves that broke it.
 */
export function checkGame<T extends GameTypes>(definition: GameDefinition<T>): void {
  const own = unwrap(checkDefinition(definition));
  const stray =
    strayMember("the game", own) ?? strayMember("rules", own.rules) ?? strayMember("wording", own.wording);
  if (stray) throw breach(own, "A game has only known members", stray);
  checkMatches(own);
}
