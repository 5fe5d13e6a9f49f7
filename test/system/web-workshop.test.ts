/** The workshop, as a student and a teacher use it. web-sandbox.test.ts tests its sandbox. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type Visitor, visit } from "../support/browser.ts";
import { HOME_NETWORK_HOST } from "../support/chromium.ts";
import { ROOT, User } from "../support/command.ts";
import { serve } from "../support/server.ts";
import { staticHost } from "../support/static-host.ts";
import { openTournament } from "../support/tournaments.ts";

const LAPTOP = { viewport: { width: 1366, height: 650 } };

const starter = (path: string) => readFileSync(join(ROOT, "starters", path), "utf8");
const editor = ({ page }: Visitor) => page.getByRole("textbox", { name: "Code" });
const show = ({ page }: Visitor, tab: string) => page.getByRole("radio", { name: tab }).check();

function openFile({ page }: Visitor, name: string, text: string) {
  return page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Starts a job, and waits for the announcement of its end. */
async function finish(visitor: Visitor, start: () => Promise<unknown>) {
  const said = () => visitor.page.locator("[role=log] p").count();
  const before = await said();
  await start();
  await expect.poll(said).toBeGreaterThan(before);
}

/** Runs some code, and gives the verdict. */
async function run(visitor: Visitor, code: string) {
  await editor(visitor).fill(code);
  await finish(visitor, () => visitor.keys("Control+Enter"));
  return visitor.page.locator(".verdict").innerText();
}

async function download(visitor: Visitor, user: User, name: string) {
  await show(visitor, "Share");
  const [file] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.press(`Download ${name}`),
  ]);
  await file.saveAs(join(user.folder, file.suggestedFilename()));
}

/** The command that the page gives for its test, run in a terminal. */
async function repeatInArena({ page }: Visitor, user: User) {
  const command = await page.locator("details pre").first().textContent();
  const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  return JSON.parse((await user.run([...args.slice(1), "--json", "--time-ms", "60000"])).stdout);
}

test("a beginner gets past errors to a bot that beats easy, offline, and the arena agrees", async () => {
  const host = await staticHost();
  const ann = await visit(host.url, { ...LAPTOP, serviceWorkers: "allow" });
  const kept = () =>
    ann.page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all
        .flat()
        .filter(({ url }) => /assets\/(python|workshop)\//.test(url))
        .map(({ url }) => url)
        .join();
    });
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await kept()).toBe("");
  await ann.follow("Write a bot in the workshop");
  await ann.follow("Write a bot for Golden Rush");
  await expect.poll(kept).toMatch(/editor.*\.wasm|\.wasm.*editor/);
  const code = starter("golden-rush/bot.py").replace("    nearer = []\n", '    print("goal", goal)\n$&');
  await editor(ann).fill(code);
  await ann.saved();
  host.stop();
  await ann.page.reload();
  await ann.sees('print("goal", goal)', ".cm-content");
  await ann.isAccessible();

  const marked = () => ann.page.locator(".cm-lintRange-error").allInnerTexts();
  expect(await run(ann, code.replace("    nearer = []", "    if goal\n$&"))).toMatch(
    /forfeits. Line \d+: SyntaxError/,
  );
  await expect.poll(async () => (await marked()).join("")).toBe("if goal");
  const looping = code.replace("    nearer = []", '    while turn["step"] > 5: pass\n$&');
  expect(await run(ann, looping)).toMatch(/Line \d+: It gave no reply within 1,000 ms/);
  expect(await run(ann, code)).toContain("Your bot wins against easy.");
  expect(await marked()).toEqual([]);
  const printed = [];
  for (const place of ["5", "6"]) {
    await ann.page.getByRole("slider").fill(place);
    await ann.sees(`Step ${Number(place) + 1} of`);
    printed.push(await ann.page.locator(".at-move").innerText());
  }
  expect(printed.map((text) => [/Your bot played/.test(text), /goal \{'x'/.test(text)]).sort()).toEqual([
    [false, false],
    [true, true],
  ]);
  await ann.isAccessible();
  expect(await ann.page.evaluate("document.documentElement.scrollHeight")).toBe(650);

  await show(ann, "Levels");
  await finish(ann, () => ann.press("Try easy alone"));
  await ann.sees(/Beaten.*Your bot is better, with 95% confidence/s);
  await ann.isAccessible();
  const student = new User();
  await download(ann, student, "bot.py");
  await show(ann, "Levels");
  const {
    standings: [{ wins, losses }],
  } = await repeatInArena(ann, student);
  await ann.sees(`${wins} wins, 0 draws and ${losses} loss`);
});

const REPLY = 'if message["type"] == "turn": print(message["legal"][0], flush=True)';

test("Python programs of many shapes run as they do on a pipe, and can look ahead", async () => {
  const server = await serve();
  const ann = await visit(`http://${HOME_NETWORK_HOST}:${server.port}/#/workshop/rps`, LAPTOP);
  const assignment = { game: "rps", rules: { throws: 3 }, grade: { easy: 100 } };
  await openFile(ann, "task.json", JSON.stringify(assignment));
  await ann.sees("3 throws");
  const sound = [
    `def main():\n  for message in map(json.loads, sys.stdin):\n    ${REPLY}\nif __name__ == "__main__": sys.exit(main())`,
    'while True:\n  message = json.loads(input())\n  if message["type"] != "turn": continue\n  print("rock")',
    `def read():\n  for line in sys.stdin: yield json.loads(line)\nfor message in read():\n  ${REPLY}`,
    `class Bot:\n  def update(self, stream):\n    {}.update()\n    while message := json.loads(stream.readline()):\n      ${REPLY}\nBot().update(sys.stdin.buffer)`,
  ];
  for (const code of sound)
    expect(await run(ann, `import json, sys\n${code}`), code).not.toContain("forfeits");
  await editor(ann).fill("while True: pass");
  await ann.press("Test");
  await ann.press("Stop");
  expect(await ann.button("Run").evaluate((button) => button === document.activeElement)).toBe(true);
  const faults = {
    'for line in sys.stdin:\n  if "legal" in line: print("rock")': "not flushed",
    'for line in sys.stdin:\n  if "legal" in line: print("hm\\nrock", flush=True)': '"hm" and then "rock"',
    'while True: print("x" * 999, end="")': "flooded its output",
    'for line in sys.stdin:\n  if "legal" in line: print(None, flush=True)': 'It played "None"',
    "def f(): f()\nf()": "Line 2: RecursionError",
    "import numpy": "Line 2: ModuleNotFoundError",
    "sys.exit(3)": "exited with status 3",
    "def choose(turn): pass": "ended without playing",
  };
  for (const [code, why] of Object.entries(faults))
    expect(await run(ann, `import sys\n${code}`)).toContain(why);

  const lookingAhead = starter("any/bot.py").replace(
    'return random.choice(turn["legal"])',
    'return max(turn["legal"], key=lambda move: look_ahead(move, "paper")["view"]["wins"][turn["seat"]])',
  );
  expect(await run(ann, lookingAhead)).not.toContain("forfeits");
  await ann.page.getByRole("slider").fill("1");
  await ann.sees("scissors", ".at-move");
  const student = new User();
  await download(ann, student, "bot.py");
  await student.run([
    "arena",
    "rps",
    "python3 bot.py",
    "easy",
    "--throws",
    "3",
    "--matches",
    "1",
    "--records",
    "r",
    "--time-ms",
    "60000",
  ]);
  expect(
    readFileSync(join(student.folder, "r/1-2-000001.jsonl"), "utf8").match(/"seat":0,"move":"scissors"/g),
  ).toHaveLength(3);
});

test("an assignment's link gives a grade that the arena repeats, and versions can be compared", async () => {
  const { url } = await staticHost();
  const teacher = await visit(`${url}#/workshop/battleship`, LAPTOP);
  const assignment = { game: "battleship", rules: { size: 6 }, grade: { easy: 60, hard: 100 }, matches: 60 };
  await teacher.page.getByLabel("Language").selectOption("js");
  await openFile(teacher, "task.json", JSON.stringify({ ...assignment, game: "rps" }));
  await teacher.sees('It is for "rps", and not for battleship.', "[role=alert]");
  await openFile(teacher, "task.json", JSON.stringify(assignment));
  await teacher.sees("Assignment: 6x6");
  await show(teacher, "Share");
  await teacher.isAccessible();
  const link = await teacher.page.getByLabel("Link to the assignment").inputValue();

  const ben = await visit(link, LAPTOP);
  await openFile(ben, "mine.js", `${starter("battleship/bot.js")}// Mine\n`);
  await ben.sees("function choose", ".cm-content");
  await finish(ben, () => ben.press("Test"));
  const student = new User();
  await download(ben, student, "bot.js");
  await show(ben, "Levels");
  writeFileSync(join(student.folder, "FILE"), JSON.stringify(assignment));
  const { grade, steps } = (await repeatInArena(ben, student)).standings.find((row) => row.steps);
  await ben.sees(`Grade so far: ${grade}%`);
  for (const { wins, losses } of steps)
    await ben.sees(new RegExp(`${wins} wins?, 0 draws and ${losses} loss`));
  await ben.press("Worst loss");
  await ben.sees("Your bot loses to");

  const broken = starter("battleship/bot.js").replace("  const rated", "  turn.nothing.here;\n$&");
  await editor(ben).fill(broken);
  await show(ben, "Versions");
  await ben.isAccessible();
  await finish(ben, () => ben.press(/^Compare with JavaScript/));
  await ben.sees("Your bot forfeited 2 matches by a crash.");
  await ben.press("Commonest fault");
  await ben.sees("Line 6: TypeError", ".verdict");
  expect(await run(ben, "let a;\n\nlet a;")).toContain("Line 3: SyntaxError");
  expect(await run(ben, "\nif (")).toContain("Line 2: SyntaxError");
  expect(await run(ben, "console.log(undefined);")).toContain("Does choose always return a move?");
  await show(ben, "Versions");
  await ben
    .button(/^Go back to JavaScript/)
    .last()
    .click();
  await ben.sees("const rated", ".cm-content");
  await ben.page.getByLabel("Language").selectOption("ts");
  await finish(ben, () => ben.press("Run"));
  await ben.sees(/Your bot (wins against|loses to) easy/);
});

test("a shared bot is played by a friend, changed without loss, and entered in a ladder", async () => {
  const server = await serve();
  const ann = await visit(`${server.url}/#/workshop/rps`, LAPTOP);
  const paper =
    'require("readline").createInterface({ input: process.stdin }).on("line", (line) => /legal/.test(line) && console.log("paper"));';
  await openFile(ann, "paper.js", paper);
  await ann.sees('"paper"', ".cm-content");
  await show(ann, "Share");
  const link = await ann.page.getByLabel("Link to this bot").inputValue();

  const ben = await visit(`${server.url}/#/workshop/rps`, LAPTOP);
  await openFile(ben, "own.js", "// My own\n");
  await ben.sees("// My own", ".cm-content");
  await ben.page.goto(link);
  await ben.sees("This bot came in a link");
  await ben.press("Play against it");
  await ben.move(() => ben.press("scissors"));
  await ben.saved();
  await ben.page.reload();
  await ben.move(() => ben.press("rock"));
  await ben.sees(/practice.*paper beats rock/s);
  await ben.page.goto(link);
  await ben.sees('"paper"', ".cm-content");
  await editor(ben).fill(paper.replace("paper", "rock"));
  await expect.poll(() => ben.page.url()).toBe(`${server.url}/#/workshop/rps`);
  await show(ben, "Versions");
  await ben.sees("// My own", ".steps");

  const ladder = await openTournament(server, { game: "rps", format: "ladder", config: { throws: 3 } });
  for (const [visitor, name] of [
    [ann, "Paper"],
    [ben, "Rock"],
  ] as const) {
    await show(visitor, "Ladder");
    await visitor.fill({ "The ladder's link": `http://example.org/t/${ladder.id}`, "Your bot's name": name });
    await visitor.press("Enter");
    await visitor.sees("That ladder is on another site.");
    await visitor.fill({ "The ladder's link": `${server.url}/t/${ladder.id}` });
    await visitor.press("Enter");
    await visitor.sees(`as ${name}.`);
  }
  await ladder.organise("start");
  await ann.sees("Paper wins");
  await ann.isAccessible();
});

test("only the sandbox's page has a policy of its own", async () => {
  const { url } = await serve();
  const policyOf = async (path: string) => (await fetch(url + path)).headers.get("content-security-policy");
  expect(await policyOf("/sandbox.html")).toBe("frame-ancestors 'self'");
  expect(await policyOf("/")).toContain("default-src 'self';script-src 'self';style-src 'self'");
});
