import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { checkReplaceable, replaceOwnFile } from "./own-file.ts";

const unlessOurs = (old: Buffer) => (old.toString().startsWith("ours") ? undefined : "it is not ours.");

let folder: string;
let path: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "rushambo-own-file-"));
  path = join(folder, "out.txt");
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("replaceOwnFile", () => {
  it.each([undefined, "", "ours, old"])("writes where the file held %j", (old) => {
    if (old !== undefined) writeFileSync(path, old);
    replaceOwnFile(path, "ours, new", unlessOurs);
    expect(readFileSync(path, "utf8")).toBe("ours, new");
    expect(readdirSync(folder)).toEqual(["out.txt"]);
  });

  it("leaves a file that is objected to, and says why", () => {
    writeFileSync(path, "an essay");
    expect(() => replaceOwnFile(path, "ours", unlessOurs)).toThrow(
      `${path} was left as it is: it is not ours.`,
    );
    expect(readFileSync(path, "utf8")).toBe("an essay");
  });

  it("writes through a link, whether or not its target exists, and keeps the mode", () => {
    const link = join(folder, "link");
    symlinkSync("out.txt", link);
    replaceOwnFile(link, "ours, first", unlessOurs);
    chmodSync(path, 0o640);
    const { mode } = statSync(path);
    replaceOwnFile(link, "ours, second", unlessOurs);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(path, "utf8")).toBe("ours, second");
    expect(statSync(path).mode).toBe(mode);
  });
});

describe("checkReplaceable", () => {
  it("writes nothing, and accepts a device", () => {
    checkReplaceable(path, unlessOurs);
    checkReplaceable(devNull, unlessOurs);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("refuses a folder, a missing folder and a loop of links", () => {
    for (const each of [folder, `${path}/`])
      expect(() => checkReplaceable(each, unlessOurs)).toThrow("it is a folder");
    expect(() => checkReplaceable(join(path, "x"), unlessOurs)).toThrow("there is no such file or folder");
    symlinkSync("out.txt", path);
    expect(() => checkReplaceable(path, unlessOurs)).toThrow(`Cannot write ${path}`);
  });
});
