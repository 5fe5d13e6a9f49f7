import { describe, expect, it } from "vitest";
import { lines, User } from "./support/command.ts";
import { openTerminal } from "./support/terminal.ts";

const ALL_SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
const THANKS = "Thanks for playing Battleship! Come on back now, ya hear?";
const AGAIN = "Want to play again? Enter Yes or No.";

/** The rows of the last drawing of an ocean, as lists of squares. */
function lastOcean(output: string, owner: string, size = 8) {
  const rows = output
    .slice(output.lastIndexOf(`${owner}'s Ocean\n`))
    .split("\n")
    .slice(1, size + 1);
  return rows.map((row) => row.trim().split(/ +/));
}

it("calls no ship lost when its player only resigned", async () => {
  const { stdout } = await new User().run(["battleship"], lines("random", "a1", "!resign"));
  expect(stdout).toMatch(/resigned[\s\S]*DE destroyer/);
  expect(stdout).not.toContain("(lost)");
});

describe("placing", () => {
  it("takes a name and then squares, or both at once, and explains each mistake", async () => {
    const typed = [
      "canoe",
      "Carrier",
      "a1-a3",
      "a1-e5",
      "a1 a2 a3 a4 a6",
      "a5-a9",
      "a5 a1 a2 a3 a4",
      "cruiser a1-c1",
      "b1-d1",
      "destroyer h7-h8",
      "undo",
    ];
    const { stdout } = await new User().run(["battleship"], lines(typed));
    expect(stdout).toMatch(
      /no ship called[\s\S]*Wrong length[\s\S]*not straight[\s\S]*gap[\s\S]*off the ocean[\s\S]*overlaps the carrier/,
    );
    const ocean = lastOcean(stdout, "Player");
    expect([ocean[0].join(" "), ocean[4][0], ocean[7][7]]).toEqual(["CA CR CR CR e1 f1 g1 h1", "CA", "h8"]);
  });

  it("keeps a half-placed fleet through a kill, and random leaves no ghost ships", async () => {
    const user = new User();
    const game = user.start(["battleship"]);
    game.type(lines("carrier a1-e1"));
    await game.sees("Ships to place: battleship");
    game.child.kill("SIGKILL");
    const ocean = lastOcean(
      (await user.run(["resume"], lines("cruiser", "random", "!resign"))).stdout,
      "Player",
    );
    expect(ocean[0].slice(0, 5).join(" ").replaceAll("x", "")).toBe("CA CA CA CA CA");
    expect(ocean.flat().filter((square) => /[A-Z]/.test(square))).toHaveLength(17);
  });

  it("shows a random fleet, and clears a terminal between two people's fleets", async () => {
    const terminal = openTerminal(new User(), ["battleship", "--plain", "--name", "Ann", "--name", "Bob"]);
    await terminal.sees("Ann's Ocean");
    terminal.type("carrier a1-e1\r");
    await terminal.sees("CA  CA  CA");
    terminal.type("random\r");
    await terminal.sees(/DE.*Press Enter to hide your fleet/s);
    terminal.type("\r");
    await terminal.sees("Bob's Ocean");
    expect(terminal.scrollback()).not.toMatch(/CA|a1-e1/);
    terminal.type("random\r\r");
    await terminal.sees("type a square to fire at");
    expect(terminal.scrollback()).not.toContain("CA");
  });
});

describe("a game", () => {
  it("is played to its end, and No ends the program", async () => {
    const { stdout, status } = await new User().run(
      ["battleship", "--seed", "1"],
      lines("random", "a1", ALL_SQUARES, "NO", "random"),
    );
    expect(stdout).toContain("\nToo bad. You already played that square! Start your turn over.\n");
    expect(stdout).toMatch(/\nMiss\.\n/);
    expect(stdout).toMatch(/\nHit\. (\w+)\nYou sunk computer's \1\n/);
    expect(stdout).toMatch(/\nComputer fires at [a-h][1-8]\.\n(Miss\.|Hit\. \w+)\n\nPlayer's Ocean\n/);
    expect(stdout).toMatch(
      /\n(Congratulations! You sunk all of Computer's ships!|Sorry, Computer sunk all your ships!)\n/,
    );
    expect(
      lastOcean(stdout, "Computer")
        .flat()
        .filter((square) => /[A-Z]/.test(square)),
    ).toHaveLength(17);
    const fired = stdout.match(/Computer fires at \w+/g);
    expect(new Set(fired).size).toBe(fired.length);
    expect(stdout).not.toContain("\x1b");
    expect([stdout.endsWith(lines(AGAIN, THANKS)), status]).toEqual([true, 0]);
  });

  it("is lost to hard with the words for that", async () => {
    const { stdout } = await new User().run(
      ["battleship", "--seed", "1", "--level", "hard"],
      lines("random", ALL_SQUARES),
    );
    expect(stdout).toContain("\nSorry, Computer sunk all your ships!\n");
  });

  it("is won with the words for that, and Yes starts afresh", async () => {
    // Every shot hits and earns another, so whoever fires first wins.
    const flags = ["battleship", "--size", "5", "--fleet", "5,5,5,5,5", "--fire", "streak", "--no-save"];
    const squares = ALL_SQUARES.filter((square) => /[a-e][1-5]/.test(square));
    const games = Array(12).fill(lines("random", squares, "y"));
    const { stdout } = await new User().run([...flags, "--seed", "2"], games.join(""));
    expect(stdout).toContain("\nCongratulations! You sunk all of Computer's ships!\n");
    expect(stdout.match(/fires first/g)).toHaveLength(12);
    expect(lastOcean(stdout, "Player", 5).flat()).toEqual(squares);
  });

  it("shows only the person's own fleet after a resume, and in the replay of an unfinished match nothing", async () => {
    const user = new User();
    const before = (await user.run(["battleship"], lines("random", "a1", "b2"))).stdout;
    const after = (await user.run(["resume"])).stdout;
    expect(lastOcean(after, "Player")).toEqual(lastOcean(before, "Player"));
    expect(lastOcean(after, "Computer")).toEqual(lastOcean(before, "Computer"));
    expect(lastOcean(after, "Computer").join()).not.toMatch(/[A-Z]/);
    const [{ id }] = await user.json(["history"]);
    expect((await user.run(["replay", id])).stdout).not.toMatch(/ (CA|BA|CR|SU|DE)\b/);
    expect(await user.run(["export", id])).toMatchObject({ stdout: "", status: 1 });
  });

  it("goes on between the computers when the person resigns from four seats", async () => {
    const { stdout } = await new User().run(
      ["battleship", "--bots", "3", "--fire", "salvo", "--seed", "1"],
      lines("random", "!resign", "n"),
    );
    expect(stdout).toMatch(
      /squares to fire at, such as 1:b4 for Computer 1[\s\S]*Player is out, in fourth place[\s\S]*Ranking: 1\. Computer \d, .*4\. Player/,
    );
  });
});
