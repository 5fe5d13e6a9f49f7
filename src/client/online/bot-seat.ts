import type { Agent } from "../../core/agent.ts";
import { Refused } from "../../core/result.ts";
import { SeatDriver } from "../../core/seat-driver.ts";
import type { Frame } from "../table.ts";
import type { RemoteTable } from "./remote-table.ts";

/** Waits for a frame that passes the test. It fails if the table closes first. */
async function waitFor(table: RemoteTable, test: (frame: Frame) => boolean): Promise<void> {
  await table.until((frame) => test(frame) || frame.online?.connection === "closed");
  if (!test(table.frame))
    throw new Refused({ code: "closed", message: table.frame.online?.error ?? "The table was closed." });
}

/** Lets a program play an online seat to the end. It fails if the program forfeits. */
export async function playBot(table: RemoteTable, agent: Agent): Promise<void> {
  await waitFor(table, ({ online }) => !online?.isWaiting);
  const driver = new SeatDriver(agent, table.port());
  for (;;) {
    await waitFor(table, ({ isMyTurn, outcome }) => isMyTurn || outcome !== undefined);
    if (table.frame.outcome) return driver.end();
    const forfeit = await driver.move();
    if (forfeit) throw new Refused({ code: "forfeit", message: `The bot forfeits. ${forfeit.message}` });
  }
}
