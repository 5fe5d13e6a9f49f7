import { expect, it } from "vitest";
import bluff from "../../../test/fixtures/games/bluff/src/index.ts";
import { newMatch } from "../../../test/support/match.ts";
import { dealerFor } from "../../core/play.ts";
import { ok, unwrap } from "../../core/result.ts";
import { completeGame } from "../../games/generic/complete.ts";
import { replayFrames } from "../history/replay.ts";
import { SealedMoves } from "./sealed-moves.ts";

/** Both seats hide a number at once, twice. It has no `reveal`. */
const hiding = {
  id: "hiding",
  title: "Hiding",
  seats: { min: 2, max: 2 },
  hasSecrets: true,
  rules: {
    version: 1,
    configure: () => ok({}),
    start: () => [],
    next: (hidden) => (hidden.length < 4 ? { seats: [0, 1] } : { ranks: [0, 0] }),
    view: () => ({}),
    legal: () => ["1", "2"],
    parse: (_, text) => ok(text),
    format: (_, move) => move,
    apply: (hidden, moves) => ({ state: [...hidden, ...moves], events: [{ type: "hide", where: null }] }),
  },
};

it("a loaded game's seals stay closed until its end", () => {
  const match = newMatch(unwrap(completeGame(hiding)));
  const seals = new SealedMoves(match);
  const opened = ["1", "2"].map((move) => {
    seals.seal(1, move);
    seals.commit();
    match.play(0, "1");
    seals.play();
    return seals.shown.opened.map((sealed) => sealed.move);
  });
  expect(opened).toEqual([[], ["2"]]);
  expect(match.game.wording.event(match.events[0], { ...match.header, seat: 0 })).toEqual(["Hide none."]);
});

it("the replay of a game with no reveal shows the mover's hand, but only once the match is over", () => {
  const match = newMatch(unwrap(completeGame(bluff))).dealWith(dealerFor("hands"));
  const hands = [0, 1].map((seat) => match.view(seat).hand);
  match.play(0, `${hands[0][0]}`);
  const shown = () => replayFrames(match).map(({ view }) => view.hand);
  expect(shown()).toEqual([[], []]);
  match.resign(1);
  expect(shown()).toEqual([...hands, hands[1]]);
});
