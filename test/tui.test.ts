/** The full screen round the games: the menu and set-up, and how it treats a terminal. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { User } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const { down, left, right, enter, ctrlC } = KEYS;
const ALTERNATE_SCREEN = "\x1b[?1049h";

async function inBattle(user: User, options = {}, flags: string[] = []) {
  const terminal = openTerminal(user, ["battleship", ...flags], options);
  await terminal.sees("Set-up");
  terminal.type(`${enter}a${enter}b4${enter}`);
  await terminal.sees("fires at b4");
  return terminal;
}

function expectRestored({ terminal, bytes }: ReturnType<typeof openTerminal>) {
  expect(terminal.buffer.active.type).toBe("normal");
  expect(terminal.modes.wraparoundMode).toBe(true);
  expect(bytes().lastIndexOf("\x1b[?25h")).toBeGreaterThan(bytes().lastIndexOf("\x1b[?25l"));
}

describe("the menu", () => {
  test("leads to a game, and back to it through Continue, History, Scores and Rules", async () => {
    const terminal = openTerminal(new User(), []);
    await terminal.sees(/Rock-Paper-Scissors[\s\S]*Battleship[\s\S]*Golden Rush/);
    terminal.type(`${down}${enter}${down}Ann${enter}a${enter}c3${enter}q`);
    await terminal.sees("Saved.");
    terminal.type(`c${enter}`);
    await terminal.sees("Ann fires at c3");
    terminal.type("xyqh");
    await terminal.sees(/Battleship +Ann v Computer \(medium\) +Computer won/);
    terminal.type(`${enter}\x1b[F`);
    await terminal.sees("Ann resigned.");
    terminal.type("qqs\x1b[6~");
    await terminal.sees(/Ann +0 +0 +1/);
    terminal.type("qhd");
    await terminal.sees("Delete this match");
    terminal.type("y");
    await terminal.sees("No matches have been saved yet.");
    terminal.type(`qr${left}`);
    await terminal.sees("Two adventurers race");
    terminal.type("?");
    await terminal.sees(/Keys[\s\S]*save and quit/);
    terminal.type(" q\x1b");
    expect(await terminal.ended).toBe(0);
    expectRestored(terminal);
  });

  test("set-up shows who beats whom as a list is typed, refuses a bad one, and keeps a good one", async () => {
    const user = new User();
    const terminal = openTerminal(user, ["rps", "--level", "hard"]);
    await terminal.sees(/Level +hard/);
    terminal.type(`${down.repeat(3)}fire, air${enter}`);
    await terminal.sees("at least 3 options");
    terminal.type(`${left.repeat(3)}water, `);
    await terminal.sees(/fire beats air\s+water beats fire/);
    terminal.type(`${enter}w`);
    await terminal.sees("1 thrown");
    terminal.type("q");
    await terminal.ended;

    const again = openTerminal(user, ["rps", "--options", "rps15"]);
    await again.sees(/Level +hard/);
    again.type(down.repeat(3) + right);
    await again.sees("‹fire, water, air›");
  });
});

describe("the terminal", () => {
  test("a window that is too small says so, and recovers", async () => {
    const terminal = await inBattle(new User());
    terminal.resize(40, 10);
    await terminal.sees(/too small[\s\S]*40x10/);
    terminal.resize(160, 50);
    await terminal.sees(/^╭─ Player's Ocean.{140,}╮$/m);
    terminal.resize(80, 24);
    await terminal.sees(/^╭─ Player's Ocean.{62}╮[\s\S]*fires at b4[\s\S]*\? help {2}q quit/m);
  });

  test.each(["Ctrl-C", "SIGTERM", "SIGHUP"])("%s saves the match and restores the terminal", async (way) => {
    const user = new User();
    const terminal = await inBattle(user);
    if (way === "Ctrl-C") terminal.type(`?${ctrlC}`);
    else terminal.pty.kill(way);
    expect(await terminal.ended).toBe(0);
    expectRestored(terminal);
    await openTerminal(user, ["resume"]).sees("fires at b4");
  });

  test("a crash restores the terminal, and its message stays in view", async () => {
    const user = new User();
    const fault = join(user.folder, "fault.cjs");
    writeFileSync(fault, 'process.on("SIGUSR2", () => { throw new Error("Something broke."); });');
    const terminal = await inBattle(user, { env: { NODE_OPTIONS: `--require "${fault}"` } });
    terminal.pty.kill("SIGUSR2");
    expect(await terminal.ended).toBe(1);
    expectRestored(terminal);
    expect(terminal.screen().trim()).toBe("rushambo: Something broke.");
  });

  test("with NO_COLOR and no UTF-8 it is ASCII without styles, and CI and DEV change nothing", async () => {
    const env = { NO_COLOR: "1", LC_ALL: "C", CI: "true", DEV: "true" };
    const terminal = await inBattle(new User(), { env }, ["--name", "Zoë 界"]);
    expect(terminal.screen()).toMatch(/Zoe \?\?'s Ocean[\s\S]*\[[oX#]\]/);
    expect(terminal.bytes()).toMatch(/^\p{ASCII}+$/u);
    expect(
      terminal
        .bytes()
        .split("\x1b[")
        .filter((code) => /^[\d;]*[mJK]/.test(code)),
    ).toEqual([]);
  });

  test("long names in wide characters leave every frame in its place", async () => {
    const { terminal } = await inBattle(new User(), { cols: 100 }, ["--name", "界".repeat(30)]);
    const edges = Array.from({ length: 21 }, (_, row) =>
      terminal.buffer.active
        .getLine(row + 1)
        .getCell(99)
        .getChars(),
    );
    expect(edges.join("")).toMatch(/^╮│+╯╮│+╯$/);
  });

  test("a warning shows in the screen, and again on leaving", async () => {
    const user = new User();
    mkdirSync(user.home);
    writeFileSync(join(user.home, "rating.txt"), "Ann plenty\n");
    const terminal = openTerminal(user, ["rps", "--name", "Ann"]);
    await terminal.sees("Set-up");
    terminal.type(enter);
    await terminal.sees(/Duel[\s\S]*line 1/i);
    terminal.type("q");
    await terminal.ended;
    expect(terminal.screen()).toMatch(/line 1/i);
  });

  test.each([
    ["--plain", ["rps", "--plain"], {}],
    ["TERM=dumb", ["rps"], { TERM: "dumb" }],
  ])("%s keeps the dialogue", async (_, args, env) => {
    const terminal = openTerminal(new User(), args, { env });
    await terminal.sees("Enter your name:");
    expect(terminal.bytes()).not.toContain(ALTERNATE_SCREEN);
  });
});
