/** The loop of plain mode, which is the same for every game and for every kind of table. */
import { matchActions } from "../client/actions/match.ts";
import type { Device } from "../client/device.ts";
import { openTable, resumeTable } from "../client/local/open-table.ts";
import { isClosed } from "../client/online/state.ts";
import type { Offer } from "../client/practice/played.ts";
import { type Choices, makeSetup, type PlayOptions } from "../client/setup/setup.ts";
import type { Frame, Table } from "../client/table.ts";
import { describeHowToResume, describeOpening, describeSeal } from "../client/wording/match.ts";
import type { Game } from "../core/game.ts";
import { unwrap } from "../core/result.ts";
import { commandsOf } from "./actions.ts";
import type { Dialogue } from "./dialogue.ts";
import { dialogueOf } from "./games/index.ts";
import { type Commands, Exit, type Prompter } from "./prompter.ts";
import { addRulesCommand } from "./rules.ts";

export interface PlainOptions {
  /** Whether to print the computer's seals and their openings. */
  readonly seals?: boolean;
  /** Returns the lines to print as play starts. An online table needs this, as it can change before then. */
  introduce?(table: Table, dialogue: Dialogue): string[];
  /** Replaces the dialogue's `finish`. Returns the table of the rematch, if there is one. */
  afterMatch?(table: Table, dialogue: Dialogue): Promise<Table | undefined>;
  /** Replaces the table's own `rematch`, where that has to wait for the others. */
  rematch?(table: Table): Promise<Table | undefined>;
}

/** Thrown out of a question that no longer needs its answer. */
class TurnOver extends Error {}

/** Thrown out of a question by an action that goes to the next table. */
export class Rematch extends Error {
  readonly level: string | undefined;

  constructor(level?: string) {
    super();
    this.level = level;
  }
}

export function matchCommands(io: Prompter, device: Device, table: Table, offer?: Offer): Commands {
  const { frame } = table;
  const actions = matchActions({
    ...{ device, table, frame, offer },
    // A hint gives the move as it is typed.
    showHint: ({ move, reason }) => io.say(`Hint: ${move}. ${reason}`),
    rematch: (level) => Promise.reject(new Rematch(level)),
    leave: () => Promise.reject(new Exit()),
  });
  const sayRating = (): void => io.say(`Your rating: ${frame.ratings?.[frame.seat ?? 0]}`);
  const rating: Commands = frame.ratings ? [["!rating", { help: "show your rating", run: sayRating }]] : [];
  return [...rating, ...commandsOf(io, device, actions)];
}

export async function playNew(
  io: Prompter,
  device: Device,
  game: Game,
  given: Choices,
  options: PlainOptions = {},
): Promise<void> {
  const dialogue = await dialogueOf(game);
  io.help = dialogue.help(addRulesCommand(io, game, given.settings, device));
  const choices = (await dialogue.setUp?.(io, given, device)) ?? given;
  const table = await openTable(device, unwrap(makeSetup(game, choices)), { autosave: false });
  io.say(dialogue.show(table.frame));
  await playTable(io, device, table, options);
}

export async function playSaved(
  io: Prompter,
  device: Device,
  id: string,
  changes: PlayOptions = {},
  options: PlainOptions = {},
): Promise<void> {
  const table = unwrap(await resumeTable(device, id, { autosave: false }, changes));
  const { game, frame } = table;
  io.say(
    `Resuming ${game.title}: ${frame.players.map(({ name }) => name).join(" v ")}`,
    (await dialogueOf(game)).position(frame),
  );
  await playTable(io, device, table, options);
}

/** Plays a match and its rematches. The caller has already shown the first table's current frame. */
export async function playTable(
  io: Prompter,
  device: Device,
  first: Table,
  options: PlainOptions,
): Promise<void> {
  const dialogue = await dialogueOf(first.game);
  let table = first;
  let offer: Offer | undefined;
  const play = async (): Promise<Table | undefined> => {
    offer = undefined;
    io.say(options.introduce?.(table, dialogue) ?? (table === first ? [] : dialogue.show(table.frame)));
    await playUntil(io, table, dialogue, options);
    io.say(dialogue.ending(table.frame), table.frame.exercise?.remark ?? []);
    await table.save();
    if (table.frame.outcome?.error) process.exitCode = 1;
    if (table.savedAs && table.game.reviewer)
      io.tip(`To see what you could do better: rushambo review ${table.savedAs}`);
    offer = await tipNextLevel(io, device, table);
    if (options.afterMatch) return options.afterMatch(table, dialogue);
    if (table.frame.exercise) return undefined;
    return (await dialogue.finish?.(io, table, device)) ? table.rematch() : undefined;
  };
  const takeRematch = (error: unknown): Promise<Table | undefined> => {
    if (!(error instanceof Rematch)) throw error;
    return (options.rematch?.(table) ?? table.rematch(error.level)).catch(takeRematch);
  };
  const commands = (): Commands => matchCommands(io, device, table, offer);
  io.help = dialogue.help(table.frame.config);
  io.beforeWaiting = () => table.save();
  try {
    for (;;) {
      const next = await io.withCommands(commands, () => play().catch(takeRematch));
      if (!next) return;
      table = next;
    }
  } finally {
    const wasInPlay = !table.frame.outcome;
    await table.close();
    if (wasInPlay) await tipNextLevel(io, device, table);
    const resumeTip = describeHowToResume(table);
    if (resumeTip) io.tip(resumeTip);
  }
}

async function tipNextLevel(io: Prompter, device: Device, table: Table): Promise<Offer | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const offer = await (await import("../client/practice/played.ts")).offerAt(device, table);
  if (offer) io.tip(`${offer.words} rushambo ${table.game.id} --level ${offer.level}`);
  return offer;
}

/** Plays to the end of the match, or until `isEnough`. */
export async function playUntil(
  io: Prompter,
  table: Table,
  dialogue: Dialogue,
  { seals }: PlainOptions,
  isEnough: (frame: Frame) => boolean = () => false,
): Promise<void> {
  const newSealLines = seals ? createSealReporter() : () => [];
  io.say(newSealLines(table.frame));
  const unsubscribe = table.subscribe((frame) => {
    io.say(dialogue.show(frame), newSealLines(frame));
    io.wake();
  });
  try {
    while (!table.frame.outcome && !isEnough(table.frame)) {
      const { frame } = table;
      if (isClosed(frame)) throw new Error(frame.online?.error);
      if (frame.handOver !== undefined) table.showView();
      else if (frame.isMyTurn) await takeTurn(io, table, dialogue);
      else await io.waitUntil(() => table.frame !== frame, { isWatching: frame.people.length === 0 });
    }
  } finally {
    unsubscribe();
  }
}

/** A turn can end while its question waits: somebody resigns, or the clock runs out. */
async function takeTurn(io: Prompter, table: Table, dialogue: Dialogue): Promise<void> {
  io.beforeReading = () => {
    if (!table.frame.isMyTurn) throw new TurnOver();
  };
  try {
    await dialogue.turn(io, table);
  } catch (error) {
    if (!(error instanceof TurnOver)) throw error;
  } finally {
    io.beforeReading = () => {};
  }
}

/** Returns a function that reports each seal once when it is made, and once when it is opened. */
function createSealReporter(): (frame: Frame) => string[] {
  let reported: readonly string[] = [];
  return (frame) => {
    const { opened = [], closed = [] } = frame.seals ?? {};
    const lines = [
      ...opened.map(describeOpening),
      ...closed.map((seal) => `${describeSeal(frame, seal)} (SHA-256 ${seal.sha256})`),
    ];
    const unreported = lines.filter((line) => !reported.includes(line));
    reported = lines;
    return unreported;
  };
}
