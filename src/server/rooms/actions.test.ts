import { expect, it } from "vitest";
import { unwrap } from "../../core/result.ts";
import { parseTerms } from "../../protocol/terms.ts";
import { enforceClock, resign, takeSeat } from "./actions.ts";
import { RoomLog } from "./room-log.ts";

it("those who run out of time together draw, ahead of one who had resigned", () => {
  const log = new RoomLog();
  log.note({
    type: "open",
    terms: unwrap(parseTerms({ game: "battleship", seats: 3, clockMs: 100 })),
    opener: "",
  });
  for (const name of ["Ann", "Bob", "Cy"]) takeSeat(log, { player: { name }, key: name });
  resign(log, 0);
  log.note({ type: "clock", deadline: 0 });
  enforceClock(log);
  expect(log.facts.match?.outcome).toEqual({ ranks: [2, 0, 0], reason: "time" });
});
