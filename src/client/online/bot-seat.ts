import type { Agent } from "../../core/agent.ts";
import type { Outcome } from "../../core/protocol.ts";
import { PROTOCOL_VERSION } from "../../core/protocol.ts";
import { secureHex } from "../../core/random.ts";
import { messageOf, Refused } from "../../core/result.ts";
import { quote } from "../../core/text.ts";
import type { Frame, Table } from "../table.ts";

/** The first frame that passes the test, from the present one on. It fails if the table closes first. */
function frameWhen(table: Table, test: (frame: Frame) => boolean): Promise<Frame> {
  return new Promise((resolve, reject) => {
    const check = (frame: Frame): void => {
      const isPassed = test(frame);
      if (!isPassed && frame.online?.connection !== "closed") return;
      unsubscribe();
      if (isPassed) resolve(frame);
      else reject(new Refused({ code: "closed", message: frame.online?.error ?? "The table was closed." }));
    };
    const unsubscribe = table.subscribe(check);
    check(table.frame);
  });
}

/** Lets a program play a table's seat to the end. If it fails, it resigns, so that nobody waits for it. */
export async function playBot(table: Table, agent: Agent): Promise<Outcome> {
  const { config, players, seat } = await frameWhen(table, ({ online }) => !online?.isWaiting);
  const [game, seats] = [table.game.id, players.length];
  agent.start({
    type: "start",
    protocol: PROTOCOL_VERSION,
    game,
    seat,
    seats,
    players,
    config,
    seed: secureHex(),
  });
  for (let eventsTold = 0; ; ) {
    await frameWhen(table, (frame) => frame.isMyTurn || frame.outcome !== undefined);
    const { step, view, history, outcome, online } = table.frame;
    const events = history.slice(eventsTold);
    eventsTold = history.length;
    if (outcome) {
      agent.end?.({ type: "end", ...outcome, view, events });
      return outcome;
    }
    try {
      const timeMs = online?.deadline && Math.max(1, online.deadline - Date.now());
      const reply = await agent.turn({ type: "turn", step, view, events, timeMs });
      const moved = await table.move(reply);
      if (!moved.ok && table.frame.isMyTurn) throw new Error(`It played ${quote(reply)}. ${moved.message}`);
    } catch (error) {
      await table.resign();
      throw new Refused({ code: "forfeit", message: `The bot has given up its seat. ${messageOf(error)}` });
    }
  }
}
