import { expect, it } from "vitest";
import { unwrap } from "../../core/result.ts";
import { games } from "../../games/index.ts";
import { parseTerms } from "../../protocol/terms.ts";
import { openMatch, play, resign } from "./actions.ts";
import { extendedDeadline, notePresent } from "./clock.ts";
import { RoomLog } from "./room-log.ts";

const SECOND = 1_000;
const HOUR = 3_600;

function open(terms) {
  const log = new RoomLog(games);
  const holders = ["Ann", "Bob", "Cy"]
    .slice(0, terms.seats ?? 2)
    .map((name) => ({ player: { name }, key: name }));
  openMatch(log, { terms: unwrap(parseTerms(games, { clockMs: SECOND, ...terms })), opener: "", holders });
  return log;
}

const secondsOn = ({ state: { clock } }) => clock && (clock.deadline - clock.since) / SECOND;

it.each([
  ["before it began", 30, [[-20, 0]], 30],
  ["after it ran out", 30, [[30, 40]], 30],
  ["within it", 30, [[10, 16]], 46],
  ["within a very short one", 1, [[0, 6]], 11],
  [
    "within its extension",
    30,
    [
      [10, 16],
      [40, 50],
    ],
    80,
  ],
  ["within a day's", 24 * HOUR, [[HOUR, 2 * HOUR]], 25 * HOUR],
  [
    "that two nodes both report",
    24 * HOUR,
    [
      [0, HOUR],
      [0, HOUR],
      [HOUR / 2, 2 * HOUR],
    ],
    26 * HOUR,
  ],
])("a deadline allows for an outage %s", (_, seconds, outages, expected) => {
  const inMs = outages.map(([from, to]) => ({ from: from * SECOND, to: to * SECOND }));
  expect(extendedDeadline({ since: 0, deadline: seconds * SECOND }, inMs)).toBe(expected * SECOND);
});

it("the clock waits for every seat that is still playing, and allows more for placing a fleet", () => {
  const log = open({ game: "battleship", seats: 3, config: { fleet: "2" } });
  notePresent(log, [0]);
  unwrap(play(log, 1, 0, "destroyer a1-a2"));
  expect(secondsOn(log)).toBeUndefined();
  unwrap(resign(log, 2));
  expect(secondsOn(log)).toBe(4);
  unwrap(play(log, 0, 0, "destroyer a1-a2"));
  expect(secondsOn(log)).toBe(1);
});

it("each seat's first step after a round's break gets twice the time", () => {
  const log = open({ game: "golden-rush", config: { size: 5 } });
  notePresent(log, [0, 1]);
  const { match } = log.state;
  const times = [[], []];
  while (times[1].length < 3) {
    times[match.view(null).round - 1].push(secondsOn(log));
    const [seat] = match.toMove;
    unwrap(play(log, seat, match.step, match.game.rules.legal(match.situation(seat))[0]));
  }
  expect([new Set(times[0]), times[1]]).toEqual([new Set([1]), [2, 2, 1]]);
});
