import type { Device } from "../../client/device.ts";
import { highestFirst, leaderboard, winRecords } from "../../client/history/scores.ts";
import type { KeptSeat } from "../../client/listed.ts";
import { isMyTurnAt } from "../../client/online/kept-seats.ts";
import { listWholeHistory } from "../../client/online/listing.ts";
import { listMatches } from "../../client/players/matches.ts";
import { findGame } from "../../core/find-game.ts";
import type { Game, Games } from "../../core/game.ts";
import { formatLink } from "../../protocol/link.ts";
import { print, printJson } from "../../terminal/output.ts";
import { formatHistory, formatScores } from "../../terminal/reports.ts";
import { openSyncedDevice } from "../device.ts";
import { accepted } from "../usage.ts";

interface ReportFlags {
  readonly json?: boolean;
  readonly ratings?: string;
}

/** A game's main table: its leaderboard, else its ratings, else its matches won. */
async function scoresOf(device: Device, game: Game, ratingFile?: string): Promise<readonly object[]> {
  if (game.leaderboard) return leaderboard(await listMatches(device), game);
  if (!game.ratingGain) return winRecords(await listMatches(device), game);
  // A rating too large for a JSON number to hold exactly is given as its digits.
  return highestFirst(await device.ratings(ratingFile).list()).map(({ name, score }) => ({
    name,
    score: Number.isSafeInteger(Number(score)) ? Number(score) : String(score),
  }));
}

export async function scores(
  games: Games,
  id: string | undefined,
  { json, ratings }: ReportFlags,
): Promise<void> {
  const device = await openSyncedDevice(games);
  const one = id === undefined ? undefined : accepted(findGame(games, id));
  if (!json) return print(await formatScores(device, one ? [one] : games, ratings));
  if (one) return printJson(await scoresOf(device, one, ratings));
  const all: Record<string, readonly object[]> = {};
  for (const game of games) all[game.id] = await scoresOf(device, game, ratings);
  printJson(all);
}

function onlineJson(seat: KeptSeat): object {
  const { status, toMove = [], deadline } = seat;
  const isPlaying = status === "playing";
  return {
    link: formatLink(seat),
    status,
    yourTurn: isMyTurnAt(seat),
    toMove: isPlaying ? toMove : [],
    deadline: isPlaying && deadline ? new Date(deadline).toISOString() : null,
  };
}

export async function history(games: Games, { json }: ReportFlags): Promise<void> {
  const summaries = await listWholeHistory(await openSyncedDevice(games));
  if (!json) return print(formatHistory(games, summaries));
  printJson(
    summaries.map(({ id, game, outcome, players, practice, isSpare, startedAt, updatedAt, online }) => ({
      id,
      game,
      finished: outcome !== undefined,
      players,
      ranks: outcome?.ranks ?? null,
      reason: outcome?.reason ?? null,
      practice,
      spare: isSpare,
      startedAt: new Date(startedAt).toISOString(),
      updatedAt: new Date(updatedAt).toISOString(),
      online: online && onlineJson(online),
    })),
  );
}
