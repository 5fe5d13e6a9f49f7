/** From a course's download to its gradebook and its students' feedback. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { byName, script } from "./support/class.ts";
import { ROOT, User } from "./support/command.ts";
import { type Files, writeFiles, zipOf } from "./support/zip.ts";

const PATIENT = "--no-sandbox --time-ms 60000 --start-ms 60000 --jobs 1".split(" ");
const throwing = (move: string) => script(`(console.error("thinking of ${move}"), "${move}")`);
const [ROCK, PAPER, SCISSORS] = ["rock", "paper", "scissors"].map(throwing);
/** Paper beats the first step and draws with the second, rock draws with the first, and scissors passes only the second. */
const OPPONENTS = { "stone/bot.js": script('"rock"'), "sheet/bot.js": script('"paper"') };

function read(user: User, path: string): string {
  return readFileSync(join(user.folder, path), "utf8");
}

/** A page with its replays unpacked, and without its script and styles. */
function everythingIn(user: User, path: string): string {
  return read(user, path)
    .replace(/<(script|style)>.*?<\/\1>/gs, "")
    .replace(/data-record="(.*?)"/g, (_, packed) => gunzipSync(Buffer.from(packed, "base64")).toString());
}

async function grade(user: User, download: Files, ...flags: string[]) {
  writeFiles(user.folder, { ...OPPONENTS, "in.zip": await zipOf(download) });
  const common = "arena rps --hand-ins in.zip --throws 3 --matches 20 --feedback notes --json".split(" ");
  const { stdout, stderr, status } = await user.run([...common, ...PATIENT, ...flags]);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  const report = JSON.parse(stdout);
  return { ...report, stderr, rows: byName([...report.standings, ...report.excluded]) };
}

const BY_STEPS = "--grade stone=50,sheet=100 --gradebook export.csv --csv import.csv --records league".split(
  " ",
);

test("Canvas's download goes to its gradebook and its feedback, through a resubmission", async () => {
  const user = new User();
  const book = (...grades: string[]) =>
    `Student,ID,Essay (8),Bot (9)\n    Points Possible,,10.00,30.00\n${grades.map((each, row) => `"S, ${row}",${71 + row},4.50,${each}\n`).join("")}`;
  writeFiles(user.folder, { "export.csv": book("", "", "", "") });
  const others = {
    "kimra_71_1_bot.js": PAPER,
    "oduba_LATE_72_2_hw.zip": await zipOf({ "hw/play.js": `${ROCK}\n` }),
    "gone_99_4_bot.js": ROCK,
  };
  const flags = [...BY_STEPS, "--column", "Bot", "--html", "site"];
  const pages = () => readdirSync(join(user.folder, "site")).filter((name) => name.startsWith("bot-"));

  const first = await grade(user, { ...others, "wuli_73_3_bot.ts": "let = ;" }, ...flags);
  expect(first.rows).toMatchObject({
    kimra: { id: "71", late: false, grade: 100 },
    oduba: { id: "72", late: true, grade: 50 },
    wuli: { id: "73", grade: 0, reason: expect.stringContaining("does not build") },
  });
  expect(first.identical).toEqual([["gone", "oduba"]]);
  expect(first.stderr).toMatch(/^Grading 3 bots in at most 120 matches.*the gradebook has no id 99/s);
  expect(read(user, "import.csv")).toBe(book("30.00", "15.00", "0.00", ""));
  expect(everythingIn(user, "notes/wuli_73_3_feedback.html")).toMatch(/does not build.*bot\.ts/s);
  const before = pages();

  const again = await grade(
    user,
    { ...others, "kimra_71_1_bot.js": `${PAPER}//`, "wuli_73_8_bot-1.js": SCISSORS },
    ...flags,
  );
  expect(again.reused).toBe(80);
  expect(read(user, "import.csv")).toBe(book("30.00", "15.00", "30.00", ""));
  expect(readdirSync(join(user.folder, "notes"))).toEqual(
    ["gone_99_4", "kimra_71_1", "oduba_72_2", "wuli_73_8"].map((start) => `${start}_feedback.html`),
  );
  expect(pages()).toEqual(expect.arrayContaining(before));

  writeFileSync(join(user.folder, "import.csv"), book("29.00", "15.00", "30.00", ""));
  const refused = await user.run(["arena", "rps", "--hand-ins", "in.zip", ...flags, ...PATIENT]);
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("import.csv was left as it is"),
  });
});

test("Moodle's download goes to its worksheet and its feedback, through a resubmission", async () => {
  const user = new User();
  const sheet = (...grades: string[]) =>
    `\ufeffIdentifier;Full name;Grade;Maximum Grade\r\n${grades.map((each, row) => `Participant ${501 + row};Zoë Li;${each};15,00\r\n`).join("")}`;
  writeFiles(user.folder, { "export.csv": sheet("", "", "") });
  const [one, two] = [501, 502].map((id) => `Zoë Li_${id}_assignsubmission_file`);
  const crashing = script("missingName");

  await grade(user, { [`${one}_/bot.js`]: ROCK, [`${two}/bot.js`]: crashing }, ...BY_STEPS, "--matches", "2");
  expect(read(user, "import.csv")).toBe(sheet("7,50", "0,00", ""));
  expect(everythingIn(user, `notes/${two}_feedback.html`)).toMatch(/by a crash.*missingName is not defined/s);

  await grade(user, { [`${one}_/bot.js`]: ROCK, [`${two}/bot.js`]: PAPER }, ...BY_STEPS);
  expect(read(user, "import.csv")).toBe(sheet("7,50", "15,00", ""));
  expect(readdirSync(join(user.folder, "notes"))).toEqual(
    [one, two].map((start) => `${start}_feedback.html`),
  );
});

test("no grade comes of a broken step or another class's gradebook, and an edited page is kept", async () => {
  const user = new User();
  const refusal = async (...flags: string[]) => {
    const { status, stderr } = await user.run([
      ..."arena rps --hand-ins in.zip --throws 3 --matches 2".split(" "),
      ...PATIENT,
      ...flags,
    ]);
    return `${status} ${stderr}`;
  };
  await grade(user, { "kimra_71_1_bot.js": ROCK }, "--grade", "easy=60", "--matches", "2");
  const page = "notes/kimra_71_1_feedback.html";
  const otherClass = "Student,ID,Bot (9)\nPoints Possible,,5\nS,8,";
  writeFiles(user.folder, {
    [page]: `${read(user, page)}Well done.`,
    "broken/bot.js": script("oops"),
    "export.csv": otherClass,
  });
  expect(await refusal("--grade", "broken=100")).toMatch(
    /^1 .*broken cannot be a step.*oops is not defined/s,
  );
  expect(await refusal(...BY_STEPS)).toMatch(/^1 .*none of the hand-ins' ids, which are 71/);
  expect(await refusal("--grade", "easy=60", "--feedback", "notes")).toMatch(/^1 .*it has been edited/);
});

test("without steps the grade is the score, and no page holds anything of a classmate's", async () => {
  const user = new User();
  const starter = readFileSync(join(ROOT, "starters/rps/bot.js"));
  const download = { "rosalind.js": ROCK, "<i>peter.js": PAPER, "stella/bot.js": starter };
  const { rows } = await grade(user, download, "--csv", "grades.csv", "--matches", "2");
  const { wins, draws, grade: earned } = rows.rosalind;
  expect([earned, rows.stella.starter]).toEqual([(100 * (wins + draws / 2)) / 4, true]);
  expect(read(user, "grades.csv")).toContain(",file,id,late,grade,close,starter,same_code_as\r\n");
  const page = everythingIn(user, "notes/rosalind.html");
  expect(page).toMatch(/A loss against a classmate.*"thinking of rock"/s);
  expect(page).not.toMatch(/peter|stella|thinking of paper|(src|href)="[^#]/);
});

test("a student gets the teacher's grade from the assignment's file", async () => {
  const user = new User();
  const assignment = { game: "rps", rules: { throws: 3 }, matches: 20, grade: { stone: 50, sheet: 100 } };
  writeFiles(join(user.folder, "week 3"), {
    ...OPPONENTS,
    "task.json": `\ufeff${JSON.stringify(assignment)}`,
  });
  writeFiles(user.folder, { "mine/bot.js": ROCK });
  const check = (game: string) =>
    user.run(["arena", game, "mine", "--assignment", "week 3/task.json", ...PATIENT]);
  expect((await check("rps")).stdout).toMatch(/3 throws.*^mine +50 +pass\?? +0-20-0 +fail +0-0-20/ms);
  expect(await check("battleship")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('It is for "rps"'),
  });
});

test("--previous is the version that played before the last change", async () => {
  const user = new User();
  const compare = () =>
    user.run(["arena", "rps", "mine", "--previous", "--until-sure", "--throws", "1", ...PATIENT]);
  writeFiles(user.folder, { "mine/bot.js": ROCK });
  expect((await compare()).stderr).toContain("No other version of mine has played here.");
  await user.json(["arena", "rps", "mine", "easy", "--throws", "1", "--matches", "1", ...PATIENT]);
  writeFiles(user.folder, { "mine/bot.js": PAPER });
  for (const _ of ["once", "again"])
    expect((await compare()).stdout).toMatch(/mine \(previous\).*^mine is better/ms);
});

test.each([
  [["--hand-ins", "in.zip", "--grade", "easy=60,", "hard=100"], '"hard=100" is not a bot'],
  [["in.zip", "--grade", "easy=60"], "put --hand-ins before it"],
])("%j is refused before anything is graded", async (args, cause) => {
  const user = new User();
  writeFiles(user.folder, { "in.zip": await zipOf({ "ann.js": ROCK }) });
  const refused = { status: 2, stdout: "", stderr: expect.stringContaining(cause) };
  expect(await user.run(["arena", "rps", ...args, ...PATIENT])).toMatchObject(refused);
});

test("a class that is graded at the wrong game is told so, and that the folder has other pages", async () => {
  const user = new User();
  writeFiles(user.folder, { "class/ann.js": ROCK, "class/bob.js": PAPER, "notes/cy.html": "" });
  const args = "arena golden-rush --hand-ins class --grade easy=60 --matches 2 --feedback notes".split(" ");
  const { stdout } = await user.run([...args, ...PATIENT]);
  expect(stdout).toMatch(/written for golden-rush\?.*1 file not from this run/s);
});
