import { expect, it } from "vitest";
import { deal, newMatch, playAll, reasonOf } from "../../test/support/match.ts";
import { checkStep } from "../client/history/replay.ts";
import { unwrap } from "../core/result.ts";
import { battleship } from "../games/battleship/index.ts";
import { goldenRush } from "../games/golden-rush/index.ts";
import { dialogueOf } from "./games/index.ts";
import { replayPages } from "./record.ts";

async function pagesOf(match, step?) {
  return [...replayPages(match, await dialogueOf(match.game), step)].map((page) => page.join("\n"));
}

it("a replay opens on the position before a step, and counts the deal as the record does", async () => {
  const match = newMatch(goldenRush, { size: 5 });
  unwrap(deal(match, "first 0; start 2,0 4,2; bronze 1,0 0,3 0,4 1,4 4,0"));
  playAll(match, ["left", "up", "down"]);
  expect((await pagesOf(match))[0]).toMatch(/Step 1 of 4: Ann to move$/);
  const [position, played] = await pagesOf(match, 2);
  expect(position).toMatch(/\n 1 {2}\. P1[\s\S]*Step 2 of 4: Bob to move$/);
  expect(played).toMatch(/^Bob steps up\.[\s\S]*Step 3 of 4: Ann to move$/);
});

it("a replay of an unfinished match shows no fleet at any step, and none past its last", async () => {
  const match = newMatch(battleship, { size: 5, fleet: "2" });
  playAll(match, ["destroyer a1-a2", "destroyer c3-c4"]);
  unwrap(deal(match, "first 0"));
  playAll(match, ["e5"]);
  for (const step of [0, 1, 2, 3]) expect((await pagesOf(match, step)).join()).not.toMatch(/ DE\b/);
  expect(reasonOf(checkStep(match, 4))).toBe("There is no step 4: the match has only reached step 3.");
  unwrap(match.resign(1));
  expect((await pagesOf(match, 2))[0]).toMatch(/ DE\b/);
});
