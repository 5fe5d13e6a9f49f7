import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { lines, ROOT, User } from "./support/command.ts";
import { serve } from "./support/server.ts";
import { call, join as joinMatch, openMatch, recordOf, startDuel, takeSeat } from "./support/sockets.ts";

const [NIM, PIG, BLUFF] = ["nim.js", "pig.js", "bluff"].map((name) =>
  join(ROOT, "test/fixtures/games", name),
);
const PIG_TEXT = readFileSync(PIG, "utf8");

function write({ folder }: User, files: Record<string, string | Buffer>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

it("loads a module or a package, named before or after the command or in the environment", async () => {
  const user = new User();
  write(user, {
    "saved.ts": Buffer.from(`\ufeff${PIG_TEXT.replaceAll("\n", "\r\n")}`, "utf16le"),
    "common.cjs": PIG_TEXT.replace("export default", "module.exports ="),
    "package/package.json": '{ "main": "lib/main" }',
    "package/lib/main.mjs": 'import pig from "pig"; await import.meta.url; export default pig;',
    "package/node_modules/pig/package.json": '{ "exports": { "import": "./pig.js" } }',
    "package/node_modules/pig/pig.js": PIG_TEXT,
  });
  const asked = [
    ["--load", "saved.ts", "rules", "pig"],
    ["rules", "pig", "--load=common.cjs"],
    ["rules", "--load", "package", "pig"],
  ];
  for (const { stdout, stderr } of await Promise.all(asked.map((args) => user.run(args))))
    expect(stdout + stderr).toMatch(/^Pig has no written rules/);
  user.env.RUSHAMBO_LOAD = [PIG, BLUFF].join(delimiter);
  const { stdout } = await user.run(
    ["bluff", "--load", PIG],
    lines([...Array(12).keys()].map((card) => `${card + 1}`)),
  );
  expect(stdout).toMatch(/Hand( +\d+){3}\n[\s\S]*(won|draw)\.\n$/);
});

it("the guide's game, with its board, passes the suite", async () => {
  const guide = readFileSync(join(ROOT, "docs/adding-a-game.md"), "utf8");
  const [game, draw] = [...guide.matchAll(/```js\n([\s\S]+?)```/g)].map(([, code]) => code);
  const user = new User();
  const library = pathToFileURL(join(ROOT, "dist/library/index.js")).href;
  write(user, { "game.mjs": game.replace("rules:", `${draw} rules:`).replace("rushambo", library) });
  const { checkGame } = await import(library);
  const { default: nearest } = await import(join(user.folder, "game.mjs"));
  expect(Object.keys(nearest)).toContain("draw");
  checkGame(nearest);
});

it("says why a game cannot be loaded", async () => {
  const user = new User();
  const faults = {
    "syntax.ts": ["export default {\n  id: ,\n};", /syntax\.ts.*\(2:7\)/],
    "throws.js": ['\nthrow new Error("not yet");', /not yet \(throws\.js:2\)/],
    "imports.js": ['import "./gone.js";', /imports\.js imports "\.\/gone\.js", which cannot be found/],
    "named.js": ["export const game = {};", /default export must be a game/],
    "lacks.js": [PIG_TEXT.replace("legal:", "moves:"), /"rules\.legal" must be a function/],
    "command.js": [PIG_TEXT.replace('"pig"', '"serve"'), /"serve", is the name of a command/],
    "twin.js": [PIG_TEXT.replace('"pig"', '"rps"'), /"rps", is the name of another game/],
  } as const;
  const tries = Object.entries(faults).map(async ([name, [text, message]]) => {
    write(user, { [name]: text });
    const { status, stderr } = await user.run(["--load", name, "history"]);
    expect([status, stderr.split("\n").length]).toEqual([2, 2]);
    expect(stderr).toMatch(message);
  });
  await Promise.all(tries);
});

it("help and advice name the flags, levels and --load that a loaded game needs", async () => {
  const user = new User();
  const hints = await user.run(["--load", BLUFF, "new-bot", "bluff", "bot"]);
  expect(hints.stdout).toMatch(/rushambo --load \S+bluff\S* arena bluff/);
  const help = await Promise.all(
    [[], ["arena"]].map((parent) => user.run(["--load", BLUFF, ...parent, "bluff", "--help"])),
  );
  expect(help.map(({ stdout }) => stdout).join()).not.toMatch(/expert|rushambo .*(hard|medium)/);
});

it("a setting may have the name of a command's flag", async () => {
  const user = new User();
  const settings = ["rounds", "seed", "ratings"].map((key) => ({
    key,
    kind: "number",
    label: key,
    help: key,
    min: 1,
    max: 9,
    default: 1,
  }));
  const text = PIG_TEXT.replace("rules:", `settings: ${JSON.stringify(settings)}, rules:`);
  write(user, { "pig.js": text.replace("{ goal:", "{ ...raw, goal:") });
  user.env.RUSHAMBO_LOAD = "pig.js";
  await user.run("pig --rounds 2 --seed 7 --game-seed 3 --ratings 4".split(" "), lines("hold"));
  expect((await user.run(["history"])).stdout).toContain("rounds 2, seed 3, ratings 4");
  expect((await user.run(["tournament", "pig", "--help"])).stdout).toMatch(/--rounds[\s\S]*--game-rounds/);
});

it("new-game writes a game that loads and tests where nothing is installed, and overwrites nothing", async () => {
  const user = new User();
  await user.run(["new-game", "a/b"]);
  expect((await user.run(["--load", "a/b", "connect-four", "--width", "4"], lines("4"))).stdout).toContain(
    "1, 2, 3 or 4",
  );
  expect(readFileSync(join(user.folder, "a/b/node_modules/rushambo/package.json"), "utf8")).toContain(
    "rushambo",
  );
  expect(await user.run(["new-game", "a/b"])).toMatchObject({ status: 1, stderr: /already exists/ });
});

it("keeps the matches of a game that is not loaded, through a backup too", async () => {
  const [ann, bob] = [new User(), new User()];
  await ann.run(["--load", PIG, "pig"], lines("hold"));
  const refused = await ann.run(["resume"]);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(/is kept, but its game is not loaded.*"pig".*--load/);
  const backup = join(ann.folder, "backup");
  expect((await ann.run(["backup", backup])).stdout).toContain("1 match");
  await bob.run(["restore", backup]);
  expect(await bob.json(["history"])).toEqual(await ann.json(["history"]));
  expect((await bob.run(["resume", "--load", PIG])).stdout).toMatch(/Resuming Pig[\s\S]*Your move/);
});

it("keeps a game's console out of the results, and names a change of its rules as the cause", async () => {
  const user = new User();
  const [first, second] = [
    `${PIG_TEXT}\nconsole.log("Hello");`,
    PIG_TEXT.replace("version: 1", "version: 2"),
  ];
  write(user, { "first.js": first, "second.js": second });
  const arena = "--load first.js arena pig easy medium --matches 2 --jobs 2 --json --records r";
  const { stdout, stderr } = await user.run(arena.split(" "));
  expect([JSON.parse(stdout).standings.length, stderr]).toEqual([2, expect.stringContaining("Hello")]);
  const record = readFileSync(join(user.folder, "r/1-2-000001.jsonl"), "utf8");
  write(user, { newer: record.replace('"rules":1', '"rules":2'), older: record.replace('"hold"', '"stay"') });
  expect((await user.run(["--load", "first.js", "verify", "newer"])).stderr).toContain(
    "newer version of Pig",
  );
  expect((await user.run(["--load", "second.js", "verify", "older"])).stderr).toContain(
    "under rules 1, and the game has 2",
  );
});

it("ends a local match whose game throws, in words that are only text", async () => {
  const { status, stdout } = await new User().run(
    ["--load", NIM, "nim", "--bug", "view"],
    lines([..."3333"]),
  );
  expect(status).toBe(1);
  expect(stdout).toContain("failed in rules.view: no \ufffd[31mview today (nim.js:5)");
  expect(stdout).not.toContain("\x1b");
});

it("reuses a league's results only while the game's code is the same, and reports the matches that it spoils", async () => {
  const user = new User();
  cpSync(NIM, join(user.folder, "nim.js"));
  const arena = "--load nim.js arena nim easy medium --matches 4 --jobs 1".split(" ");
  const reused = async () => (await user.json([...arena, "--records", "league"])).reused;
  expect([await reused(), await reused()]).toEqual([0, 4]);
  appendFileSync(join(user.folder, "nim.js"), "// Changed.");
  expect(await reused()).toBe(0);
  const { status, stderr } = await user.run([...arena, "--bug", "apply"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/The game failed in 4 matches.*rules\.apply/)]);
});

it("a server serves only a game's own modules, plays it, and outlives its bugs", async () => {
  const user = new User();
  cpSync(BLUFF, join(user.folder, "bluff"), { recursive: true });
  write(user, { "bluff/src/solution.ts": "export const SECRET = 1;" });
  appendFileSync(join(user.folder, "bluff/src/index.ts"), '// require("./solution.ts")');
  const server = await serve(["--load", "bluff", "--load", NIM, "--load", PIG], user);
  const scripts = (await call(server, "/games.json")).body;
  const { body: script } = await call(server, `/${scripts[0]}`);
  expect(script).toContain("const HAND");
  expect(script).not.toMatch(new RegExp(`SECRET|${user.folder}`));
  expect((await call(server, "/games/solution.ts")).status).toBe(404);

  const id = await openMatch(server, { game: "pig", config: { goal: 50 } });
  const token = await takeSeat(server, id, "Ann");
  const asAnn = { authorization: `Bearer ${token}` };
  expect((await call(server, `/api/matches/${id}/computers`, { level: "hard" }, asAnn)).status).toBe(201);
  const player = await joinMatch(server, id, token);
  await player.next("turn");

  const { id: broken, ann, bob } = await startDuel(server, { game: "nim", config: { bug: "apply" } });
  expect(await ann.move(0, "7")).toMatchObject({ code: "illegal" });
  for (const [step, seat] of [ann, bob, ann].entries()) await seat.move(step, "3");
  const ending = { ranks: [0, 0], reason: "crash", error: expect.stringContaining("rules.apply") };
  expect(await bob.next("end")).toMatchObject(ending);

  await player.move(0, "hold");
  await player.next("turn", "end");
  expect(player.heard.flatMap(({ events = [] }) => events)[1]).toMatchObject({ type: "played", seat: 1 });
  await server.kill();
  await server.restart();
  expect((await recordOf(server, broken)).at(-1)).toMatchObject(ending);

  const stranger = await user.run(["join", `${server.url}/m/${id}`]);
  expect([stranger.status, stranger.stderr]).toEqual([1, expect.stringMatching(/"pig".*--load/)]);
  await server.kill();
  const unloaded = await call(await serve([], user), `/api/matches/${id}`);
  expect(unloaded.body.error.message).toContain("The server has not loaded this match's game.");
});

it("a knockout ends although its game always fails", async () => {
  const user = new User();
  user.env.RUSHAMBO_LOAD = NIM;
  const server = await serve([], user);
  const terms = { game: "nim", config: { bug: "next" }, format: "knockout" };
  const { id, url, token } = (await call(server, "/api/tournaments", terms)).body;
  const bots = ["Ann", "Bob"].map((name) => user.run(["join", url, "--name", name, "--bot", "easy"]));
  const info = async () => (await call(server, `/api/tournaments/${id}`)).body;
  await expect.poll(async () => (await info()).standings).toHaveLength(2);
  await call(server, `/api/tournaments/${id}/start`, {}, { authorization: `Bearer ${token}` });
  expect((await Promise.all(bots)).map(({ status }) => status)).toEqual([0, 0]);
  expect((await info()).status).toBe("ended");
});
