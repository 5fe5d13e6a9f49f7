import { expect, test, vi } from "vitest";
import { backupOf, testDevice } from "../../../test/support/device.ts";
import { linkedDevices, sync } from "../../../test/support/links.ts";
import { startLocalServer } from "../../../test/support/local-server.ts";
import { range } from "../../core/lists.ts";
import { restoreBackup } from "../backup/transfer.ts";
import { Drafts } from "./drafts.ts";
import { formatShared, parseShared } from "./sharing.ts";
import { MAX_CODE_LENGTH, mergeVersions, VERSIONS_KEPT } from "./versions.ts";

const python = (text) => ({ language: "python", text });

async function opened(device) {
  const drafts = new Drafts(device, "rps");
  await drafts.sync();
  return drafts;
}

const textsOn = async (device) => (await opened(device)).versions.map(({ text }) => text);

test("typing goes into one version, until that is kept or ten minutes old", async () => {
  const device = testDevice();
  const drafts = await opened(device);
  const now = vi.spyOn(Date, "now").mockReturnValue(1000);
  await Promise.all(["a", "ab", "abc"].map((text) => drafts.edit(python(text))));
  expect([await textsOn(device), drafts.isSaved]).toEqual([["abc"], true]);
  drafts.keep();
  await drafts.edit(python("d"));
  now.mockReturnValue(1000 + 11 * 60_000);
  await drafts.edit(python("de"));
  expect(await textsOn(device)).toEqual(["de", "d", "abc"]);
});

test("two tabs that type at once lose neither's work", async () => {
  const device = testDevice();
  const tabs = [await opened(device), await opened(device)];
  for (const count of [1, 2])
    await Promise.all(tabs.map((tab, place) => tab.edit(python("ab"[place].repeat(count)))));
  expect(await textsOn(device)).toEqual(expect.arrayContaining(["aa", "bb"]));
});

test("a store that fails is warned of, and the next edit saves everything", async () => {
  const device = testDevice();
  const drafts = await opened(device);
  vi.spyOn(device.store, "write").mockRejectedValueOnce(new Error("The storage is full."));
  await drafts.edit(python("a"));
  expect([drafts.isSaved, device.warn.mock.calls]).toEqual([
    false,
    [[expect.stringContaining("download it")]],
  ]);
  drafts.keep();
  await drafts.edit(python("b"));
  expect(await textsOn(device)).toEqual(["b", "a"]);
});

test("versions are in a backup, and restoring it twice adds them once", async () => {
  const [from, to] = [testDevice(), testDevice()];
  await (await opened(from)).edit(python("there"));
  await (await opened(to)).edit(python("here"));
  for (const _ of range(2)) await restoreBackup(to, to.ratings(), await backupOf(from));
  expect((await textsOn(to)).sort()).toEqual(["here", "there"]);
});

test("linked devices end with the same versions, and the same draft", async () => {
  const { a, b } = await linkedDevices(await startLocalServer());
  const drafts = await opened(a);
  await drafts.edit(python("first"));
  await (await opened(b)).edit(python("other"));
  for (const device of [a, b]) await sync(device);
  await drafts.edit(python("first, changed"));
  for (const device of [a, b, a]) await sync(device);
  expect([await textsOn(a), await textsOn(b)]).toEqual(Array(2).fill(["first, changed", "other"]));
});

test("many versions in one language do not push out the draft of another", () => {
  const many = range(VERSIONS_KEPT + 5).map((savedAt) => ({ ...python(""), id: `${savedAt}`, savedAt }));
  const old = { language: "js", text: "", id: "js", savedAt: -1 };
  expect(mergeVersions([old], many)).toEqual([...many.slice(5).reverse(), old]);
});

test("a link gives back its code, and one that is cut short or unpacks to too much is refused", async () => {
  const shared = { code: python("print('石 </script>')") };
  const token = await formatShared(shared);
  expect(await parseShared(token)).toEqual({ ok: true, value: shared });
  const huge = await formatShared({ code: python(" ".repeat(20 * MAX_CODE_LENGTH)) });
  for (const bad of [token.slice(0, -5), "%", huge])
    expect(await parseShared(bad)).toMatchObject({ code: "link" });
});
