/** Whole matches in the full screen, played through a real pseudo-terminal. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { User } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const { up, down, left, right, enter, ctrlC } = KEYS;

/** Opens a game, and accepts its set-up. */
async function start(user: User, args: string[], options = {}) {
  const terminal = openTerminal(user, args, options);
  await terminal.sees("Set-up");
  terminal.type(enter);
  return terminal;
}

/** The moves of seat 0 in the latest match. */
async function movesPlayed(user: User): Promise<string[]> {
  const [{ id }] = await user.json(["history"]);
  const entries = (await user.run(["export", id])).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return entries.filter(({ type, seat }) => !type && seat === 0).map(({ move }) => move);
}

describe("Rock-Paper-Scissors", () => {
  test("a match, its review, its seals, its replay and a rematch", async () => {
    const user = new User();
    const terminal = await start(user, ["rps", "--name", "Ann", "--throws", "3"]);
    await terminal.sees(/seal [0-9a-f]{8}/);
    const [, seal] = /seal (\w{8})/.exec(terminal.screen());
    terminal.type("r");
    await terminal.sees(/You win[\s\S]*rock beats scissors|You lose[\s\S]*paper beats rock|both chose rock/);
    terminal.type("#");
    await terminal.sees(`Seal ${seal} opened: Computer chose`);
    // The throws that come after the last start nothing.
    terminal.type("qP3rps");
    await terminal.sees("Match over");
    const [, rating] = /Rating +(\d+)/.exec(terminal.screen());
    terminal.type("v");
    await terminal.sees(/review for Ann[\s\S]*3 throws/);
    terminal.type("q#");
    await terminal.sees("All 3 seals match");
    terminal.type(`qe${right}${right}${right}${left}`);
    await terminal.sees(/2 of 3 thrown[\s\S]*Step 2 of 3/);
    expect(await movesPlayed(user)).toEqual(["rock", "paper", "scissors"]);
    terminal.type("qm");
    await terminal.sees("0 of 3 thrown");
    terminal.type(ctrlC);
    expect(await terminal.ended).toBe(0);
    // Three lost throws gain nothing, and then no file is written.
    const file = join(user.home, "rating.txt");
    expect(existsSync(file) ? readFileSync(file, "utf8") : "Ann 0\n").toBe(`Ann ${rating}\n`);
  });

  test("pasted keys are all played, in order, before a Ctrl-C that comes with them", async () => {
    const user = new User();
    const terminal = await start(user, ["rps"]);
    terminal.type("rps".repeat(40) + ctrlC);
    expect(await terminal.ended).toBe(0);
    expect((await movesPlayed(user)).join()).toBe(new Array(40).fill("rock,paper,scissors").join());
  });

  test("of 101 options, typing picks one and a bare Enter picks none", async () => {
    const user = new User();
    const options = Array.from({ length: 101 }, (_, place) => `quirk ${place}`);
    const terminal = await start(user, ["rps", "--options", options.join()]);
    terminal.type(enter);
    await terminal.sees("Type part of an option first.");
    terminal.type("k 10");
    await terminal.sees("2 of 101");
    terminal.type(`${right}${enter}${enter}QUIRK 7${enter}zz${enter}${ctrlC}`);
    await terminal.ended;
    expect(await movesPlayed(user)).toEqual(["quirk 100", "quirk 7"]);
  });

  test("two people see nothing of the first throw, and keep a running score", async () => {
    const terminal = await start(new User(), ["rps", "--name", "Ann", "--name", "Bob", "--first-to", "1"]);
    terminal.type("p");
    await terminal.sees("Bob's turn");
    const afterPaper = terminal.screen();
    terminal.type("r");
    await terminal.sees("Matches: Ann 1, Bob 0");
    terminal.type("ms");
    await terminal.sees(/Ann 1, Bob 0[\s\S]*Bob's turn/);
    const duel = (screen: string) =>
      screen
        .split("\n")
        .slice(1)
        .map((line) => line.slice(0, 54));
    expect(duel(terminal.screen())).toEqual(duel(afterPaper));
  });

  test("a hint is confirmed first, and makes the match practice", async () => {
    const terminal = await start(new User(), ["rps"]);
    terminal.type("!r");
    terminal.type("p");
    await terminal.sees("1 thrown");
    expect(terminal.screen()).not.toContain("practice");
    terminal.type("!y");
    await terminal.sees(/practice[\s\S]*Hint: (rock|paper|scissors)\. \w/);
  });
});

describe("Battleship", () => {
  const SMALL = ["battleship", "--size", "5", "--fleet", "3,2", "--seed", "calm"];

  test("a whole match, from a ghost ship that does not fit to the heat map", async () => {
    const user = new User();
    const terminal = await start(user, SMALL);
    terminal.type(`${enter}${up}r${enter}`);
    await terminal.sees("The destroyer overlaps the cruiser at a1.");
    terminal.type(`ul ${down}${enter}${enter}`);
    await terminal.sees("Computer's Ocean");
    // Enter again, half a square and a square off the ocean all fire nothing.
    terminal.type(enter);
    await terminal.sees("Aim first");
    terminal.type(`b${enter}b7${enter}${enter}`);
    const squares = [..."abcde"].flatMap((letter) => [1, 2, 3, 4, 5].map((row) => letter + row));
    terminal.type(`b2hk ${enter}`);
    await terminal.sees("You already played that square!");
    for (const square of squares.slice(1)) {
      if (terminal.screen().includes("Match over")) break;
      terminal.type(square + enter);
      await terminal.sees(new RegExp(`Player fires at ${square}.*Your turn|Match over`, "s"));
    }
    await terminal.sees(/Congratulations! You sunk all|Sorry, Computer sunk all/);
    terminal.type("v");
    await terminal.sees("[Summary]");
    terminal.type("\t");
    await terminal.sees(/Board \d+ of \d+[\s\S]*chance in %/);
    const [fleet, ...shots] = await movesPlayed(user);
    expect(fleet).toBe("cruiser b1-b3, destroyer c2-c3");
    expect(shots).toEqual(squares.slice(0, shots.length));
  });

  test("ships placed before Ctrl-C are there on resuming", async () => {
    const user = new User();
    const terminal = await start(user, ["battleship"]);
    terminal.type(`jj${enter}${ctrlC}`);
    expect(await terminal.ended).toBe(0);
    expect(terminal.screen()).toMatch(/^Saved\. To go on: rushambo resume \w+/);
    await openTerminal(user, ["resume"]).sees(/carrier ■+ +a3-e3/);
  });

  test("no fleet is on the screen while the keyboard changes hands", async () => {
    const terminal = await start(new User(), [...SMALL, "--name", "Ann", "--name", "Bob"]);
    terminal.type(`ya${enter}${enter} `);
    await terminal.sees("Bob, press y");
    expect(terminal.screen()).not.toMatch(/Cr|De/);
    terminal.type(`ya${enter}y`);
    await terminal.sees(/Cr[\s\S]*(Ann|Bob)'s turn/);
    terminal.type(`c3${enter}${enter}`);
    await terminal.sees(/fires at c3[\s\S]*press y/);
    expect(terminal.screen()).not.toMatch(/Cr|De/);
  });

  test("a salvo is spread over the oceans of four seats", async () => {
    const user = new User();
    const terminal = await start(user, [
      "battleship",
      "--bots",
      "3",
      "--fire",
      "salvo",
      "--fleet",
      "5,5,5",
      "--seed",
      "1",
    ]);
    terminal.type(`a${enter}h8 h7  \th6${enter}\th5${enter}`);
    await terminal.sees(/Computer 3's Ocean[\s\S]*Aim 3 of 3/);
    terminal.type(`${enter}xy`);
    await terminal.sees("Match over: you lose");
    terminal.type("q");
    await terminal.ended;
    expect((await movesPlayed(user)).slice(1)).toEqual(["1:h8 2:h6 3:h5"]);
  });
});

describe("Golden Rush", () => {
  const LAPS = `wdsa${up}${right}${down}${left}`;

  test("the rules come first, once, and a whole match ends on the leaderboard", async () => {
    const user = new User();
    const terminal = await start(user, ["golden-rush", "--size", "5", "--name", "Ann", "--name", "Bob"]);
    await terminal.sees("Two adventurers race");
    terminal.type(enter);
    await terminal.sees(/Round 1[\s\S]*◆ diamond/);
    // Each player sweeps the board, so that somebody collects something whatever the deal.
    const sweep = ["dddd", "s", "aaaa", "s", "dddd", "s", "aaaa", "s", "dddd", "wwww"].join("");
    const arrows = { w: up, s: down, a: left, d: right };
    const both = [...sweep].map((key, step) => key + arrows[sweep.at(-1 - step)]).join("") + LAPS;
    while (!terminal.screen().includes("Match over")) {
      // The help appears only once every key before it has been played.
      terminal.type(`${both}${enter}?`);
      await terminal.sees("close the help");
      terminal.type(" ");
      await terminal.sees("? help");
    }
    await terminal.sees("All-time");
    const places = await user.json(["scores", "golden-rush"]);
    await terminal.sees(
      places.length > 0
        ? new RegExp(`1\\. ${places[0].name} v ${places[0].against} +${places[0].score}`)
        : "a draw",
    );

    const again = await start(user, ["golden-rush"]);
    await again.sees(/Ann v Bob[\s\S]*Round 1/);
    again.type("i");
    await again.sees("Two adventurers race");
  });

  test("a picked cell is walked to, a step a turn", async () => {
    const terminal = await start(new User(), ["golden-rush", "--players", "1", "--seed", "3"]);
    terminal.type(enter);
    await terminal.sees("Your turn");
    terminal.type("gq");
    await terminal.sees("go to");
    terminal.type(`g${down.repeat(3)}`);
    await terminal.sees("Walk to g4: 5 steps");
    terminal.type(enter);
    // The fourth row of the board is the ninth line of the screen.
    await terminal.sees(/^(.*\n){8}.*\[1\]/);
  });

  test("each of two people has their own keys", async () => {
    const terminal = await start(new User(), ["golden-rush", "--name", "Ann", "--name", "Bob"]);
    terminal.type(enter);
    await terminal.sees("moves first");
    const isAnns = terminal.screen().includes("Ann's turn");
    terminal.type(isAnns ? up : "w");
    await terminal.sees(isAnns ? "It is Ann's turn, with wasd." : "It is Bob's turn, with ←↑↓→.");
    expect(terminal.screen()).not.toContain("steps");
  });

  test("the idle count appears, and the end of a round waits to be seen", async () => {
    const terminal = await start(new User(), [
      "golden-rush",
      "--size",
      "25",
      "--players",
      "2",
      "--seed",
      "idle",
    ]);
    const pacing = `w${up}s${down}`;
    terminal.type(enter + pacing.repeat(35));
    await terminal.sees(/The round ends in \d+/);
    expect(terminal.screen()).toMatch(/more: [↑↓]/);
    terminal.type(pacing.repeat(35));
    await terminal.sees("Nothing was collected in 200 moves");
    terminal.type(enter);
    await terminal.sees(/─ Round 2 ─[\s\S]*moves\W+first/);
  });
});
