/**
 * Today's expert against the daily challenges' pars. A game whose table of pars is empty gets one. A table that
 * has been released is never made again, so this also shows how far the expert has moved away from it.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { createBot, findLevel } from "../../src/core/agent.ts";
import { CHALLENGE_COUNT, type Daily, dateOf, diceFor, RIVAL } from "../../src/core/daily.ts";
import { Feed } from "../../src/core/feed.ts";
import type { Game } from "../../src/core/game.ts";
import { makeHeader } from "../../src/core/header.ts";
import { at, range, sum } from "../../src/core/lists.ts";
import { Match } from "../../src/core/match.ts";
import { unwrap } from "../../src/core/result.ts";
import type { GameTypes } from "../../src/core/rules.ts";
import { games } from "../../src/games/index.ts";
import { Mean } from "../statistics.ts";
import { printTable, type Suite, withError } from "../suite.ts";

/** A par is the median of this many tries. */
const TRIES = 3;
const SAMPLE = 50;

async function score(game: Game, daily: Daily<GameTypes>, level: string, number: number, seed: string) {
  const { deal, rival } = (await daily.load()).challenges.create(diceFor(game.id, number));
  const players = [{ name: level, level }, RIVAL];
  const header = makeHeader(game, { config: daily.config, players, daily: { date: dateOf(number) } });
  const match = new Match(game, unwrap(header));
  if (deal) unwrap(match.accept({ step: 0, seat: "chance", move: deal }));
  const feeds = [new Feed(match, 0), new Feed(match, 1)];
  const start = at(feeds, 0).start({ seed: `${seed} ${number}` });
  const bots = [createBot(unwrap(findLevel(game, level)), start), rival()];
  while (!match.outcome)
    for (const seat of match.toMove) unwrap(match.play(seat, at(bots, seat).move(at(feeds, seat).turn())));
  return daily.score(match.view(null));
}

async function parsOf(game: Game, daily: Daily<GameTypes>): Promise<number[]> {
  const file = new URL(`../../src/games/${game.id}/daily/pars.json`, import.meta.url);
  const pars: number[] = JSON.parse(readFileSync(file, "utf8"));
  if (pars.length > 0) return pars;
  for (const number of range(CHALLENGE_COUNT)) {
    const scores: number[] = [];
    for (const attempt of range(TRIES))
      scores.push(await score(game, daily, "expert", number, `par ${attempt}`));
    pars.push(
      at(
        scores.sort((a, b) => a - b),
        Math.floor(TRIES / 2),
      ),
    );
  }
  writeFileSync(file, `${JSON.stringify(pars)}\n`);
  return pars;
}

export const run: Suite = async ({ scale, seed }) => {
  const rows: string[][] = [];
  for (const game of games) {
    if (!game.daily) continue;
    const pars = await parsOf(game, game.daily);
    const row = [game.title, `${(sum(pars) / pars.length).toFixed(1)} ${game.daily.unit}s`];
    for (const level of ["medium", "expert"]) {
      const gap = new Mean();
      for (const number of range(Math.min(CHALLENGE_COUNT, Math.ceil(SAMPLE * scale))))
        gap.add((await score(game, game.daily, level, number, seed)) - at(pars, number));
      row.push(withError(gap, 1));
    }
    rows.push(row);
  }
  printTable(["Challenge", "Mean par", "`medium` minus par", "`expert` minus par"], rows);
};
