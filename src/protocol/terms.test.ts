import { expect, it } from "vitest";
import { findGame } from "../core/find-game.ts";
import { unwrap } from "../core/result.ts";
import { games } from "../games/index.ts";
import { parseTerms, readTerms, termsOf } from "./terms.ts";
import { parseTournamentTerms } from "./tournament-terms.ts";

it("gives a race 10 throws on the wire, and all that there may be when a host chooses it", () => {
  const config = { firstTo: 3 };
  expect(unwrap(parseTerms(games, { game: "rps", config })).config).toMatchObject({ firstTo: 3, throws: 10 });
  const chosen = unwrap(termsOf({ game: unwrap(findGame(games, "rps")), settings: config }));
  expect(chosen.config).toMatchObject({ firstTo: 3, throws: 10_000 });
  expect(unwrap(parseTerms(games, chosen))).toEqual(chosen);
});

it.each([
  [{ game: "golden-rush", config: { sise: 5 } }, 'There is no setting "sise". Did you mean size?'],
  [{ game: "golden-rush", size: 5 }, 'The setting "size" belongs inside "config".'],
  [{ game: "rps", clock: 5000 }, 'There is no field "clock". Did you mean clockMs?'],
])("refuses a request for a match or a tournament with a slip: %j", (body, message) => {
  for (const parse of [parseTerms, parseTournamentTerms])
    expect(parse(games, body).message).toContain(message);
});

it("passes over a request's other fields, and all that is unknown in a server's answer", () => {
  expect(parseTerms(games, { game: "rps", name: "Ann", later: true }).ok).toBe(true);
  expect(parseTournamentTerms(games, { game: "rps", round: 3 }).message).toContain("Did you mean rounds?");
  expect(
    unwrap(readTerms(games, { game: "golden-rush", config: { size: 5, later: true } })).config.size,
  ).toBe(5);
});
