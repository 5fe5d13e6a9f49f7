import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { type Files, writeFiles, zipOf } from "../../../test/support/zip.ts";
import { listFiles } from "../../agents/folders/files.ts";
import { range } from "../../core/lists.ts";
import { GENERATOR_TAG } from "../site/parts.ts";
import { readHandIns } from "./download.ts";
import { coursePartOf, isFeedbackFor, partsByStudent } from "./layouts.ts";

const BOT = "import sys\nsys.stdin\n";

/** Each hand-in's files, or why it has none, by its name. */
async function read(files: Files, given = "in", root = scratchFolder()) {
  writeFiles(root, files);
  const options = { scratch: join(root, "a/b/scratch"), ignored: [join(root, "in/export.csv")] };
  const found = await readHandIns(join(root, given), { ...options, signal: new AbortController().signal });
  return Object.fromEntries(
    found.map(({ name, folder }) => [name, folder.ok ? listFiles(folder.value) : folder.message]),
  );
}

test.each([
  ["kimra_71_905_bot.py", "kimra", "71", false, "bot.py", "kimra_71_905_feedback.html"],
  ["kimra_LATE_71_905_hw_2_3_final.py", "kimra", "71", true, "hw_2_3_final.py", "kimra_71_905_feedback.html"],
  ["kim_ra_late_71_905_bot.py", "kim_ra", "71", true, "bot.py", "kim_ra_71_905_feedback.html"],
  ["group3_71_link.html", "group3", "71", false, "link.html", "group3_71_feedback.html"],
  ["anon_x7Qp2_905_bot.py", "anon_x7Qp2", "anon_x7Qp2", false, "bot.py", "anon_x7Qp2_905_feedback.html"],
  ["LATE_anon_x7Qp2_905_b.py", "anon_x7Qp2", "anon_x7Qp2", true, "b.py", "anon_x7Qp2_905_feedback.html"],
  [
    "Ra Kim_88_assignsubmission_file_a_1_2_b.py",
    "Ra Kim",
    "88",
    false,
    "a_1_2_b.py",
    "Ra Kim_88_assignsubmission_file_feedback.html",
  ],
])("%s is read as its course meant it", (entry, name, id, late, file, feedbackFile) => {
  expect(coursePartOf(entry)).toMatchObject({ student: { name, id, late, feedbackFile }, file });
});

test("an earlier page is known as the same student's, and as nobody else's", () => {
  const { student } = coursePartOf("kimra_71_905_bot.py");
  const files = [
    "kimra_71_800_feedback.html",
    "kimra_71_feedback.html",
    "kimra_712_8_feedback.html",
    "kimra_71_905_bot.py",
  ];
  expect(files.map((file) => isFeedbackFor(student, file))).toEqual([true, true, false, false]);
});

describe.each(["a folder", "a zip", "a zip of a folder"])("%s", (form) => {
  async function open(files: Files) {
    const inFolder = Object.fromEntries(Object.entries(files).map(([name, text]) => [`in/${name}`, text]));
    if (form === "a folder") return read(inFolder);
    return read({ "in.zip": await zipOf(form === "a zip" ? files : inFolder) }, "in.zip");
  }

  test("from Canvas gathers each student's files, and opens their zips", async () => {
    const zip = await zipOf({ "hw\\bot.py": BOT, "__MACOSX/hw/._bot.py": "", "hw/venv/big.py": "" });
    expect(
      await open({
        "kimra_71_1_bot.py": BOT,
        "kimra_71_2_aid.py": "",
        "oduba_72_3_hw.zip": zip,
        "oduba_72_4_essay.pdf": "",
      }),
    ).toEqual({ kimra: ["aid.py", "bot.py"], oduba: ["essay.pdf", "hw/hw/bot.py"] });
  });

  test("from Moodle tells namesakes apart", async () => {
    expect(
      await open({
        "Zoë Li_1_assignsubmission_file_/bot.py": BOT,
        "Zoë Li_1_assignsubmission_onlinetext_/onlinetext.html": "",
        "Zoë Li_2_assignsubmission_file/src/bot.py": BOT,
      }),
    ).toEqual({ "Zoë Li (1)": ["bot.py", "onlinetext.html"], "Zoë Li (2)": ["src/bot.py"] });
  });

  test("of folders, zips and single files has one hand-in for each", async () => {
    const zip = await zipOf({ "bot.py": BOT });
    expect(
      await open({
        "ada/bot.py": BOT,
        "ada/old.zip": zip,
        "bo.ZIP": zip,
        "cy.py": BOT,
        "cy.pdf": "",
        ".DS_Store": "",
      }),
    ).toEqual({ ada: ["bot.py", "old.zip"], bo: ["bo/bot.py"], cy: ["cy.pdf", "cy.py"] });
  });
});

test("the teacher's own files among the hand-ins are nobody's", async () => {
  const own = {
    "in/grades.csv": "",
    "in/site/index.html": GENERATOR_TAG,
    "in/site/assets/replay.js": "",
    "in/league/1-2-000001.jsonl": "",
  };
  expect(await read({ ...own, "in/ada/bot.py": BOT })).toEqual({ ada: ["bot.py"] });
});

test("names that only look like Canvas's do not merge two students", async () => {
  const files = ["hw_1_2024_ada/bot.py", "hw_1_2025_bo/bot.py", "lab_2_7_cy.py", "lab_2_7_di.py"];
  const found = await read(Object.fromEntries(files.map((file) => [`in/${file}`, BOT])));
  expect(Object.keys(found)).toEqual(["hw_1_2024_ada", "hw_1_2025_bo", "lab_2_7_cy", "lab_2_7_di"]);
});

test("of two downloads in one folder, the later upload counts", () => {
  const names = ["kimra_71_999_bot.py", "kimra_LATE_71_1000_bot.py"].sort().reverse();
  const [parts] = partsByStudent(names.map((name) => ({ name, isFolder: false })));
  expect(parts.at(-1)).toMatchObject({ fileId: 1000, student: { late: true } });
});

test.each([
  [
    ["kim_71_1_bot.py", "kim_71_2_aid.py", "kim_LATE_71_9_bot-1.py"],
    ["aid.py", "bot-1.py"],
  ],
  [["kim_71_1_bot (1).py", "kim_71_1_bot.py"], ["bot.py"]],
  [
    ["kim_71_1_part-1.js", "kim_71_2_part-2.js"],
    ["part-1.js", "part-2.js"],
  ],
  [
    ["kim_71_1_net.json", "kim_71_2_net-2.json"],
    ["net-2.json", "net.json"],
  ],
])("of %j, one student's hand-in is %j", async (names, files) => {
  expect(await read(Object.fromEntries(names.map((name) => [`in/${name}`, BOT])))).toEqual({ kim: files });
});

test("a numbered file that a student's code names is no resubmission, and nor are numbered teams", async () => {
  const own = { "in/kim_71_1_table.js": 'require("./table-2.js")', "in/kim_71_2_table-2.js": "" };
  expect(await read(own)).toEqual({ kim: ["table-2.js", "table.js"] });
  const teams = { "in/cs_1_2026_team-1.py": BOT, "in/cs_1_2026_team-2.py": BOT };
  expect(Object.keys(await read(teams))).toHaveLength(2);
});

test("a class is found within more folders and zips, and a class of one is not taken apart", async () => {
  const two = { "class/ada/bot.py": BOT, "class/bo/bot.py": BOT };
  const found = await Promise.all([
    read({ "in/class/ada/bot.py": BOT, "in/class/bo/bot.py": BOT }),
    read({ "in/download.zip": await zipOf(two) }),
    read({ "in/ada/hw.zip": await zipOf({ "bot.py": BOT }), "in/ada/essay.pdf": "" }),
    read({ "in/ada.zip": await zipOf({ "bot.py": BOT, "aid.py": "" }) }),
  ]);
  expect(found.map(Object.keys)).toEqual([["ada", "bo"], ["ada", "bo"], ["ada"], ["ada"]]);
});

test("a zip writes nothing outside our folder, by its paths or through a link", async () => {
  const root = scratchFolder();
  const zip = await zipOf({
    "../../../up.txt": "",
    [`${root}/absolute.txt`]: "",
    "..\\..\\..\\back.txt": "",
    "bot.py": BOT,
  });
  writeFiles(root, { "in/bo/hw.zip": await zipOf({ "bot.py": BOT }), "outside/kept": "" });
  symlinkSync(join(root, "outside"), join(root, "in/bo/hw"));
  const { ada, bo } = await read({ "in/ada.zip": zip }, "in", root);
  expect([ada.length, bo]).toEqual([4, ["hw/bot.py"]]);
  expect([readdirSync(root), readdirSync(join(root, "a/b")), readdirSync(join(root, "outside"))]).toEqual([
    ["a", "in", "outside"],
    ["scratch"],
    ["kept"],
  ]);
});

test("a zip that cannot be opened costs only its own student", async () => {
  const root = scratchFolder();
  let nested = await zipOf({ "bot.py": BOT });
  for (const _ of range(3)) nested = await zipOf({ "inner.zip": nested });
  const declaring = async (size: number) => {
    const zip = await zipOf({ "bot.py": "#".repeat(1_000_000) }, { zip64: false });
    zip.writeUInt32LE(size, zip.indexOf("PK\x01\x02") + 24);
    return zip;
  };
  const files = {
    "in/cut.zip": nested.subarray(0, 100),
    "in/deep.zip": nested,
    "in/huge.zip": await declaring(2 ** 31),
    "in/liar.zip": await declaring(10),
    "in/locked.zip": await zipOf({ "bot.py": BOT }, { password: "secret" }),
    "in/sound.py": BOT,
  };
  expect(await read(files, "in", root)).toEqual({
    cut: expect.stringContaining("Its cut.zip cannot be opened: it is damaged"),
    deep: expect.stringContaining("past the limit of 3 deep"),
    huge: expect.stringContaining("more than the limit of 1 GiB"),
    liar: expect.stringContaining("it is damaged"),
    locked: expect.stringContaining("it needs a password"),
    sound: ["sound.py"],
  });
  expect(existsSync(join(root, "a/b/scratch/2/huge"))).toBe(false);
});

test.each([
  [{}, "nowhere", "there is no such file or folder"],
  [{ "in.zip": "<html>Please log in</html>" }, "in.zip", "it is damaged, or is no zip"],
  [{ "in/.DS_Store": "" }, "in", "holds no hand-ins"],
  [
    Object.fromEntries(range(1001).map((each) => [`in/${each}.py`, ""])),
    "in",
    "holds 1,001 hand-ins, and the limit is 1,000",
  ],
])("a download is refused with the cause (%#)", async (files, given, cause) => {
  await expect(read(files, given)).rejects.toThrow(cause);
});
