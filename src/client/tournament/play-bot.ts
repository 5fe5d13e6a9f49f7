/** A program in a tournament: under `join --bot`, or from the workshop. */
import type { Agent } from "../../core/agent.ts";
import { secureHex } from "../../core/random.ts";
import { messageOf, unwrap } from "../../core/result.ts";
import type { Device } from "../device.ts";
import { type BotOutput, seatBot } from "../online/bot-seat.ts";
import { isClosed } from "../online/state.ts";
import { readStored, writeStored } from "../stored.ts";
import { describePlayers } from "../wording/match.ts";
import { describeConnection } from "../wording/online.ts";
import type { Lobby } from "./lobby.ts";
import { describeOwn, describeOwnRank } from "./wording.ts";

/**
 * If a bot is started twice under one name from one data folder, only the later run plays, so that new code replaces
 * the old. This stores that this run is the latest, and returns a check for whether another has started since.
 */
async function takeOver(device: Device, lobby: Lobby): Promise<() => Promise<boolean>> {
  await lobby.until(({ entrant }) => entrant !== undefined);
  const [key, run] = [`bot run:${lobby.address.id}:${lobby.state.entrant?.player}`, secureHex()];
  const earlier = await readStored(device, key);
  await writeStored(device, key, run);
  return async () => ![run, earlier, undefined].includes(await readStored(device, key));
}

/** Plays every match that the tournament gives it, until that ends. A forfeit costs one match. */
export async function playTournament(
  device: Device,
  lobby: Lobby,
  agent: Agent,
  output: BotOutput,
): Promise<void> {
  const { print, warn } = output;
  const isReplaced = await takeOver(device, lobby);
  let trouble = "";
  lobby.subscribe(() => {
    const now = describeConnection(lobby.state);
    if (now !== trouble && lobby.state.connection !== "closed") warn(now || "Connected again.");
    trouble = now;
  });
  for (;;) {
    await lobby.until(
      ({ nextMatch, info, entrant }) =>
        nextMatch !== undefined || info.status === "ended" || entrant?.status === "removed",
    );
    const { nextMatch, entrant, connection, error } = lobby.state;
    if (connection === "closed") throw new Error(error);
    if (entrant?.status === "removed") throw new Error(describeOwn(lobby.state));
    if (!nextMatch) break;
    if (await isReplaced()) throw new Error("A later run of the bot has taken over this name.");
    const table = unwrap(await lobby.openMatch(nextMatch.id));
    print([describePlayers(table.frame.players)]);
    await seatBot(table, agent, output).catch((failure: unknown) => warn(messageOf(failure)));
    await table.until((frame) => frame.outcome !== undefined || isClosed(frame));
    await table.close();
    await lobby.until((state) => state.entrant?.match?.id !== nextMatch.id);
    const rank = describeOwnRank(lobby.state);
    if (rank) print([`Now ${rank} of ${lobby.state.info.playerCount}.`]);
  }
}
