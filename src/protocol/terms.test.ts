import { expect, it } from "vitest";
import { unwrap } from "../core/result.ts";
import { findGame } from "../games/index.ts";
import { parseTerms, termsOf } from "./terms.ts";

it("gives a race 10 throws on the wire, and all that there may be when a host chooses it", () => {
  const config = { firstTo: 3 };
  expect(unwrap(parseTerms({ game: "rps", config })).config).toMatchObject({ firstTo: 3, throws: 10 });
  const chosen = unwrap(termsOf({ game: unwrap(findGame("rps")), settings: config }));
  expect(chosen.config).toMatchObject({ firstTo: 3, throws: 10_000 });
  expect(unwrap(parseTerms(chosen))).toEqual(chosen);
});
