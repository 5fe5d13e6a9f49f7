import { expect, it } from "vitest";
import { unwrap } from "../../core/result.ts";
import { games } from "../../games/index.ts";
import { parseTerms } from "../../protocol/terms.ts";
import { assignSeat, openMatch, resign } from "./actions.ts";
import { enforceClock } from "./clock.ts";
import { RoomLog } from "./room-log.ts";

it("those who run out of time together draw, ahead of one who had resigned", () => {
  const log = new RoomLog(games);
  openMatch(log, {
    terms: unwrap(parseTerms(games, { game: "battleship", seats: 3, clockMs: 100 })),
    opener: "",
  });
  for (const name of ["Ann", "Bob", "Cy"]) assignSeat(log, { player: { name }, key: name });
  resign(log, 0);
  log.note({ type: "clock", deadline: 0 });
  enforceClock(log, { knownUntil: Date.now(), outages: [] });
  expect(log.state.match?.outcome).toEqual({ ranks: [2, 0, 0], reason: "time" });
});

it("a log holds its version of the rules, and notes of an unknown type are passed over", () => {
  const written = new RoomLog(games);
  const holders = ["Ann", "Bob"].map((name) => ({ player: { name }, key: name }));
  openMatch(written, { terms: unwrap(parseTerms(games, { game: "rps" })), opener: "", holders });
  const lines = written.takeUnstored();
  const log = new RoomLog(games);
  log.read(`${lines}{"type":"from-a-later-release"}\n{"step":0,"seat":0,"move":"rock"}\n`);
  expect(log.state.match?.toMove).toEqual([1]);
  expect(() => new RoomLog(games).read(lines.replace('"rules":1', '"rules":2'))).toThrow("newer version");
});
