import { expect, it } from "vitest";
import { ok } from "../core/result.ts";
import { parseLink, parseServer } from "./link.ts";

it.each([
  ["http://192.168.1.20:7654/m/ab12", "http://192.168.1.20:7654"],
  [" 192.168.1.20:7654/m/ab12/ ", "http://192.168.1.20:7654"],
  ["https://games.example/play/m/ab12?from=chat", "https://games.example/play"],
  ["(<https://games.example/m/ab12>).", "https://games.example"],
  ["https://games.example/#/m/ab12", "https://games.example"],
  ["https://games.example/play/index.html?x=1#/m/ab12", "https://games.example/play"],
])("reads the link %j", (link, server) => {
  expect(parseLink(link)).toEqual(ok({ server, id: "ab12" }));
});

it.each(["", "ab12", "/m/ab12", "http://games.example/m/", "ftp://games.example/m/ab12"])(
  "refuses %j",
  (link) => {
    expect(parseLink(link)).toMatchObject({ ok: false, code: "link" });
  },
);

it("finds the server of a page", () => {
  expect(parseServer("https://games.example/play/#/rps")).toEqual(ok("https://games.example/play"));
});
