import type { Agent, Forfeit } from "../../core/agent.ts";
import { isPerson } from "../../core/protocol.ts";
import { Refused } from "../../core/result.ts";
import { SeatDriver } from "../../core/seat-driver.ts";
import type { Frame } from "../table.ts";
import { describeOutcome } from "../wording/match.ts";
import type { RemoteTable } from "./remote-table.ts";
import { isClosed } from "./state.ts";

/** A program that is still thinking this long after its match has ended is stopped, ready for the next match. */
const LATE_REPLY_MS = 2_000;

/** Waits until the current frame passes the test. It fails if the table closes first. */
async function waitFor(table: RemoteTable, test: (frame: Frame) => boolean): Promise<void> {
  while (!test(table.frame)) {
    const { connection, error = "The table was closed." } = table.frame.online ?? {};
    if (connection === "closed") throw new Refused({ code: "closed", message: error });
    await table.until((frame) => test(frame) || isClosed(frame));
  }
}

/** Lets a program play an online seat to the end. It fails if the program forfeits. */
async function playBot(table: RemoteTable, agent: Agent): Promise<void> {
  await waitFor(table, ({ online }) => !online?.isWaiting);
  const driver = new SeatDriver(agent, table.port());
  let stopWaiting = (): void => {};
  void table
    .until(({ outcome }) => outcome !== undefined)
    .then(() => table.until(isClosed, LATE_REPLY_MS))
    .then(() => stopWaiting());
  for (;;) {
    await waitFor(table, ({ isMyTurn, outcome }) => isMyTurn || outcome !== undefined);
    if (table.frame.outcome) return driver.end();
    const forfeit = await new Promise<Forfeit | "overdue" | undefined>((resolve, reject) => {
      stopWaiting = () => resolve("overdue");
      Promise.resolve(driver.move()).then(resolve, reject);
    });
    if (forfeit === "overdue") return void (await agent.reset?.());
    if (forfeit) throw new Refused({ code: "forfeit", message: `The bot forfeits. ${forfeit.message}` });
  }
}

/** Where a program's results go, and its troubles. */
export interface BotOutput {
  print(lines: readonly string[]): void;
  warn(line: string): void;
}

/** Plays one match and prints its result. If the program forfeits, it shows the end of its standard error, and fails. */
export async function seatBot(table: RemoteTable, agent: Agent, { print, warn }: BotOutput): Promise<void> {
  try {
    await playBot(table, agent);
  } catch (error) {
    for (const line of (await agent.reset?.()) ?? []) warn(line);
    throw error;
  }
  const { config, players } = table.frame;
  print(describeOutcome(table.game, table.frame, { config, players, seat: null }));
}

/** How long a program waits to be asked for a rematch, while a person is online and while none is. */
const STAY_MS = { withPerson: 20_000, alone: 1_500 };

/** Accepts a rematch if another seat soon asks for one. A program never asks first, so two of them stop after one match. */
export async function acceptRematch(table: RemoteTable): Promise<RemoteTable | undefined> {
  const isAsked = ({ online, seat }: Frame): boolean =>
    online?.rematch.some((each) => each !== seat) ?? false;
  const hasPerson = ({ online, players }: Frame): boolean =>
    players.some((player, seat) => isPerson(player) && online?.presence[seat]?.online);
  const hasOpened = ({ online }: Frame): boolean => online?.rematchId !== undefined;
  if (table.frame.online?.tournament) return undefined;
  await table.until((frame) => isAsked(frame) || !hasPerson(frame), STAY_MS.withPerson);
  await table.until(isAsked, STAY_MS.alone);
  if (!isAsked(table.frame)) return undefined;
  const next = table.rematch();
  await table.until((frame) => hasOpened(frame) || !isAsked(frame), STAY_MS.withPerson);
  return hasOpened(table.frame) ? next : undefined;
}
