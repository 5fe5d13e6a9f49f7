/** A short tour of what depends on the operating system. */
import { readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { byName, QUICK, script } from "../support/class.ts";
import { SCRIPT_LAYOUTS } from "../support/layouts.ts";
import { join as joinMatch, recordOf, startDuel } from "../support/sockets.ts";
import { zipOf } from "../support/zip.ts";
import { Desk } from "./desk.ts";

const PATIENT = `${QUICK.join(" ")} --start-ms 60000 --no-sandbox`;

function inFolder(folder: string, files: Record<string, string | Buffer>) {
  return Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]));
}

async function json(desk: Desk, line: string) {
  const { status, stdout, stderr } = await desk.type(`${line} --json`);
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return JSON.parse(stdout);
}

test("the dialogue is played, and its rating and match are saved", async () => {
  const desk = new Desk({ "rating.txt": "Zoë 350\r\n" });
  const first = await desk.type("rps", `Zoë\r\n\r\n${"rock\r\n".repeat(30)}!rating\r\n!exit\r\n`);
  expect(first).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("Hello, Zoë") });
  const rating = Number(/Your rating: (\d+)/.exec(first.stdout)[1]);
  expect(rating).toBeGreaterThan(350);
  expect(desk.read("rating.txt")).toBe(`Zoë ${rating}\r\n`);
  expect((await json(desk, "history"))[0].players[0].name).toBe("Zoë");
});

test("class/* plays hand-ins in Python, JavaScript and TypeScript, and its league is reused", async () => {
  const desk = new Desk({ "rock/bot.js": script('"rock"'), "class/notes.txt": "" });
  for (const [name, files] of Object.entries(SCRIPT_LAYOUTS)) desk.write(inFolder(`class/${name}`, files));
  const line = `arena rps rock class/* --gauntlet ${PATIENT} --records league --csv grades.csv --html site`;
  const matches = 2 * Object.keys(SCRIPT_LAYOUTS).length;
  const { standings, forfeits, excluded } = await json(desk, line);
  expect({ forfeits, excluded }).toMatchObject({
    forfeits: [],
    excluded: [{ bot: expect.stringMatching(/notes.txt$/) }],
  });
  expect(byName(standings).rock.losses).toBe(matches);
  expect(desk.read("grades.csv")).toContain("beside a report");
  expect(await json(desk, line)).toMatchObject({ reused: matches });
});

test("a course's zip becomes grades and feedback", async () => {
  const python = `import sys\nfor line in sys.stdin:\n  if '"turn"' in line: print("épée", flush=True)\n`;
  const download = await zipOf({
    "José Ruiz_7_assignsubmission_file/work.zip": await zipOf({ "work/bot-1.py": python }),
    "Al Wu_8_assignsubmission_file/bot.js": script('"feu"'),
  });
  const task = { game: "rps", rules: { options: "feu,eau,épée" }, grade: { water: 50 } };
  const desk = new Desk({
    "in.zip": download,
    "task.json": JSON.stringify(task),
    "water/bot.js": script('"eau"'),
  });
  const flags = "--assignment task.json --grade water=100 --feedback notes --csv grades.csv --matches 20";
  const { standings } = await json(desk, `arena rps --hand-ins in.zip ${PATIENT} ${flags}`);
  expect(byName(standings)).toMatchObject({ "José Ruiz": { grade: 100 }, "Al Wu": { grade: 0 } });
  expect(readdirSync(join(desk.folder, "notes"))).toHaveLength(2);
});

test("a misspelt level is refused before play", async () => {
  expect(await new Desk().type("arena rps easy hrad")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("there is no program hrad"),
  });
});

/** A bot that never answers. It stays connected to a listener of ours for as long as it lives. */
async function stuckBot() {
  const seen = { started: 0, ended: 0 };
  const listener = createServer((socket) => {
    seen.started++;
    socket.on("error", () => {}).on("close", () => seen.ended++);
    socket.resume();
    onTestFinished(() => void socket.destroy());
  });
  await new Promise<void>((resolve) => listener.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void listener.close());
  const { port } = listener.address() as AddressInfo;
  const bot = `import socket\nsocket.create_connection(("127.0.0.1", ${port})).recv(1)\n`;
  return { seen, desk: new Desk({ "stuck/bot.py": bot }) };
}

test("a bot that runs out of time forfeits, and is killed", async () => {
  const { seen, desk } = await stuckBot();
  const { forfeits } = await json(desk, "arena rps stuck easy --matches 1 --start-ms 6000 --no-sandbox");
  expect(forfeits).toMatchObject([{ name: "stuck", reason: "time" }]);
  await expect.poll(() => seen).toEqual({ started: 1, ended: 1 });
});

test("a bot does not outlive an arena that is killed", async () => {
  const { seen, desk } = await stuckBot();
  const arena = desk.start(...`arena rps stuck easy ${PATIENT} --jobs 1`.split(" "));
  await expect.poll(() => seen.started).toBe(1);
  await arena.kill();
  await expect.poll(() => seen.ended).toBe(1);
});

async function serve(desk: Desk) {
  const { kill } = desk.start("serve", "--port", "0");
  const address = () => /http:\/\/[\w.]+:\d+(?=\D)/.exec(desk.read("log.txt"))?.[0];
  await expect.poll(address).toBeDefined();
  return { url: address(), kill };
}

test("serve gives the app, and a match goes on after the server was killed", async () => {
  const desk = new Desk();
  const first = await serve(desk);
  expect(await (await fetch(first.url)).text()).toContain("<title>Rushambo");
  const { id, tokens, ann } = await startDuel(first, { game: "rps", config: { throws: 1 } });
  await ann.move(0, "rock");
  await first.kill();

  const second = await serve(desk);
  await (await joinMatch(second, id, tokens[1])).move(0, "paper");
  expect((await recordOf(second, id)).slice(1, -1).map(({ move }) => move)).toEqual(["rock", "paper"]);
});
