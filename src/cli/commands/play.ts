import type { Device } from "../../client/device.ts";
import { listUnfinished } from "../../client/history/listing.ts";
import { hasStarted, historyIdOf, keptSeats } from "../../client/online/kept-seats.ts";
import { checkHasRecord } from "../../client/online/listing.ts";
import { type Choices, makeSetup } from "../../client/setup/setup.ts";
import type { Game, Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { parseName } from "../../core/text.ts";
import { playNew, playSaved } from "../../plain/play.ts";
import { withPrompter } from "../../plain/prompter.ts";
import { formatLink } from "../../protocol/link.ts";
import { openDevice, openSyncedDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import { accepted } from "../usage.ts";

interface TableFlags {
  readonly plain?: boolean;
  readonly seals?: boolean;
  readonly save?: boolean;
  readonly ratings?: string;
}

interface GameFlags
  extends TableFlags,
    Pick<Choices, "level" | "bots" | "seed" | "fresh" | "opponent" | "opponentName"> {
  readonly players?: number;
  readonly name?: readonly string[];
}

export async function menu(games: Games, flags: TableFlags): Promise<void> {
  const fullScreen = await fullScreenFor(flags);
  if (fullScreen) return fullScreen.showMenu(openDevice(games, flags));
  const { showMenu } = await import("../../plain/menu.ts");
  await withPrompter((io) => showMenu(io, openDevice(games, flags)));
}

export async function play(games: Games, game: Game, flags: GameFlags, settings: RawSettings): Promise<void> {
  const { level, bots, seed, fresh, opponent, opponentName, players: people, ratings: ratingFile } = flags;
  const names = flags.name?.map((name) => accepted(parseName(name)));
  const choices: Choices = {
    people,
    names,
    bots,
    level,
    settings,
    seed,
    fresh,
    opponent,
    opponentName,
    ratingFile,
  };
  accepted(makeSetup(game, choices));
  const fullScreen = await fullScreenFor(flags);
  if (fullScreen) return fullScreen.showSetup(openDevice(games, flags), game, choices);
  await withPrompter((io) => playNew(io, openDevice(games, flags), game, choices, flags));
}

/** An online match that has not started, or whose server is away, does not keep a local one from being resumed. */
async function latestUnfinished(device: Device): Promise<string | undefined> {
  const [[local], seats] = [await listUnfinished(device.store), await keptSeats(device)];
  const online = seats.find(
    (seat) =>
      !local ||
      (hasStarted(seat) && !seat.isServerAway && (seat.steppedAt ?? seat.seatedAt) > local.updatedAt),
  );
  return online ? historyIdOf(online) : local?.id;
}

export async function resume(games: Games, id: string | undefined, flags: TableFlags): Promise<void> {
  const device = await openSyncedDevice(games, flags);
  const chosen = id ?? (await latestUnfinished(device));
  const online = (await keptSeats(device)).find((seat) => historyIdOf(seat) === chosen);
  if (online) return (await import("./join.ts")).joinAsPerson(device, formatLink(online), flags);
  if (chosen === undefined) throw new Error("There is no unfinished match to resume.");
  unwrap(await checkHasRecord(device, chosen));
  const changes = flags.ratings === undefined ? {} : { ratingFile: flags.ratings };
  const fullScreen = await fullScreenFor(flags);
  if (fullScreen) return fullScreen.showSaved(device, chosen, changes);
  await withPrompter((io) => playSaved(io, device, chosen, changes, flags));
}
