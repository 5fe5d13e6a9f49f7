/** What npm will say to somebody who installs the package. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { satisfies } from "semver";
import { expect, it } from "vitest";
import { ROOT } from "./support/command.ts";

const { "": own, ...packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
const installed = Object.entries(packages).filter(([, { dev }]) => !dev);

it.each(["20.19.0", "22.12.0", "24.0.0"])("installs on Node %s with no warning", (version) => {
  const refusing = [["rushambo", own], ...installed].filter(
    ([, { engines }]) => !satisfies(version, engines?.node ?? "*"),
  );
  expect(refusing.map(([name]) => name)).toEqual([]);
});

it.each(["20.18.3", "21.7.3", "22.11.0"])(
  "does not admit Node %s, which cannot require an ES module",
  (version) => {
    expect(satisfies(version, own.engines.node)).toBe(false);
  },
);

it("needs no package that is only for some platforms", () => {
  const needed = installed.filter(([, { os, cpu, optional }]) => (os || cpu) && !optional);
  expect(needed.map(([name]) => name)).toEqual([]);
});
