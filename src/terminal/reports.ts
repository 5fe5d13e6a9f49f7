/** Scores and history, as text. */

import type { Device } from "../client/device.ts";
import { allTime, highestFirst, leaderboard, type Place, winRecords } from "../client/history/scores.ts";
import type { HistoryRow } from "../client/listed.ts";
import { listMatches } from "../client/players/matches.ts";
import { describeSummary } from "../client/wording/match.ts";
import { describeSeatTime } from "../client/wording/seats.ts";
import type { Game, Games } from "../core/game.ts";
import { printable } from "../core/text.ts";
import { MINUTE_MS } from "../core/time.ts";
import { colour } from "./colour.ts";
import { type Cell, formatColumns } from "./columns.ts";

function section(title: string, heading: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  const body = rows.length > 0 ? formatColumns(heading, rows) : ["Nobody yet."];
  return ["", colour.bold(title), ...body.map((line) => `  ${line}`)];
}

/** The places for each of `sizes`, then the all-time top three. */
export function formatLeaderboard(places: readonly Place[], sizes: readonly number[]): string[] {
  const table = (title: string, shown: readonly Place[]): string[] =>
    section(
      title,
      ["#", "Name", "Total", "Size", "Against"],
      shown.map(({ name, score, size, against }, index) => [index + 1, name, score, size, against]),
    );
  return [
    ...sizes.flatMap((size) =>
      table(
        `Leaderboard, size ${size}`,
        places.filter((place) => place.size === size),
      ),
    ),
    ...table("Leaderboard, all-time", allTime(places)),
  ];
}

export async function formatScores(
  device: Device,
  games: readonly Game[],
  ratingFile?: string,
): Promise<string[]> {
  const summaries = await listMatches(device);
  const parts: string[][] = [];
  for (const game of games) {
    parts.push(["", colour.bold(colour.underline(game.title))]);
    if (game.ratingGain) {
      const ratings = highestFirst(await device.ratings(ratingFile).list());
      parts.push(
        section(
          "Ratings",
          ["Name", "Rating"],
          ratings.map(({ name, score }) => [printable(name), score]),
        ),
      );
    }
    if (game.leaderboard) {
      const places = leaderboard(summaries, game);
      parts.push(
        formatLeaderboard(
          places,
          [...new Set(places.map(({ size }) => size))].sort((a, b) => a - b),
        ),
      );
    }
    const records = winRecords(summaries, game).map(({ name, wins, draws, losses }) => [
      name,
      wins,
      draws,
      losses,
    ]);
    parts.push(section("Matches", ["Name", "Won", "Drawn", "Lost"], records));
  }
  return parts.flat().slice(1);
}

/** `2026-03-01 18:05`, in local time. */
export function formatTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}

export function formatHistory(games: Games, summaries: readonly HistoryRow[]): string[] {
  if (summaries.length === 0) return ["No matches have been saved yet."];
  const rows = summaries.map((summary) => {
    const { game, variant, players, result } = describeSummary(games, summary);
    const time = summary.online && describeSeatTime(summary.online);
    return [
      summary.id,
      formatTime(summary.updatedAt),
      `${game} (${variant})`,
      players,
      time ? `${result} (${time})` : result,
    ];
  });
  return formatColumns(["ID", "Played", "Game", "Players", "Result"], rows);
}
