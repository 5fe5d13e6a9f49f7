import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lines, User } from "./support/command.ts";
import { ANSWERS_TO_ROCK, gainsIn, rocks } from "./support/rocks.ts";
import { openTerminal } from "./support/terminal.ts";

describe("the dialogue", () => {
  it("says these lines and no others", async () => {
    const { stdout, stderr, status } = await new User().run(
      ["rps"],
      lines("Tim", "", rocks(60), "lizard", "", "!what", " !RATING ", "!exit", "rock"),
    );
    const said = stdout.split("\n");
    expect(said.slice(0, 2)).toEqual(["Enter your name: Hello, Tim", "Okay, let's start"]);
    expect(new Set(said.slice(2, 62))).toEqual(new Set(ANSWERS_TO_ROCK.keys()));
    expect(said.slice(62)).toEqual([
      ...Array(3).fill("Invalid input"),
      `Your rating: ${gainsIn(stdout)}`,
      "Bye!",
      "",
    ]);
    expect([stderr, status]).toEqual(["", 0]);
  });

  it("gives one line for each refused list, and reads another", async () => {
    const { stdout } = await new User().run(
      ["rps"],
      "Tim\r\na,b,c,d\r\n!a,b,c\r\nFeu;Eau;Épée\r\nE\u0301PE\u0301E",
    );
    expect(stdout).toMatch(
      /^Enter your name: Hello, Tim\n.*odd.*\n.*"!".*\nOkay, let's start\n.*(Feu|Eau|Épée).*\nBye!\n$/,
    );
  });

  it.each(["", "Tim\n", "!exit\n"])("leaves at the end of the input %j", async (input) => {
    expect(await new User().run(["rps"], input)).toMatchObject({
      stdout: expect.stringMatching(/Bye!\n$/),
      status: 0,
    });
  });

  it("takes !help and !rules at every prompt", async () => {
    const { stdout } = await new User().run(
      ["rps"],
      lines("!help", "Tim", "!rules", "rpsls", "!rules", "!help"),
    );
    expect(stdout).toMatch(
      /!exit[\s\S]*Hello, Tim[\s\S]*rock beats scissors\n[\s\S]*spock beats rock and scissors[\s\S]*!resign/,
    );
  });

  it("reads a list that is typed as a sentence, and !help names its options", async () => {
    const { stdout } = await new User().run(
      ["rps"],
      lines("Tim", "fire, water, and grass.", "!help", "grass"),
    );
    expect(stdout).toMatch(/throw it: fire, water or grass\.\n[\s\S]*(chose|draw)/);
    expect(stdout).not.toContain("Invalid input");
  });

  it("asks nothing that a flag has answered, and ends a limited match", async () => {
    const { stdout } = await new User().run(
      ["rps", "--name", "Ann", "--name", "Bob", "--options", "classic", "--first-to", "1"],
      lines("rock", "rock", "rock", "paper"),
    );
    expect(stdout).toBe(
      lines(
        "Hello, Ann",
        "Hello, Bob",
        "Okay, let's start",
        "There is a draw (rock)",
        "Bob wins: paper beats rock",
        "Bob wins the match, 1 to 0, with 1 draw.",
        "Bye!",
      ),
    );
  });

  it("refuses a line over the limit by name, and plays on", async () => {
    const { stdout, stderr } = await new User().run(
      ["rps"],
      lines("Tim", "", "x".repeat(3_000_000), "!rating"),
    );
    expect([stdout.split("\n").slice(2), stderr]).toEqual([
      ["Invalid input", "Your rating: 0", "Bye!", ""],
      expect.stringContaining("128 KiB"),
    ]);
  });

  it("goes on as a new match after 100,000 throws", async () => {
    const user = new User();
    const { stdout } = await user.run(["rps"], lines("Tim", "", rocks(100_002), "!rating"));
    expect(stdout.split("\n").slice(100_004)).toEqual([`Your rating: ${gainsIn(stdout)}`, "Bye!", ""]);
    expect((await user.json(["history"])).map(({ reason }) => reason)).toEqual(["left", "rules"]);
  });

  it("hides the choices of two people at a terminal", async () => {
    const terminal = openTerminal(new User(), [
      "rps",
      "--plain",
      "--name",
      "Ann",
      "--name",
      "Bob",
      "--options",
      "oak,elm,yew",
    ]);
    await terminal.sees("Ann, your choice");
    const before = terminal.bytes().length;
    terminal.type("elm\r");
    await terminal.sees("Bob, your choice");
    expect(terminal.bytes().slice(before)).not.toContain("elm");
    terminal.type("oak\r");
    await terminal.sees("Ann wins: elm beats oak");
    terminal.type("\x03");
    expect(await terminal.ended).toBe(0);
    expect(terminal.screen()).toContain("Bye!");
  });
});

describe("ratings", () => {
  it("start from ./rating.txt, and are added to it", async () => {
    const user = new User();
    const path = join(user.folder, "rating.txt");
    writeFileSync(path, "Mo 1\r\nTim 350\r\n");
    const { stdout } = await user.run(["rps"], lines("Tim", "", "!rating", rocks(20)));
    expect(stdout).toContain("Your rating: 350\n");
    expect(readFileSync(path, "utf8")).toBe(`Mo 1\r\nTim ${350 + gainsIn(stdout)}\r\n`);
  });

  it.each([
    ["a line that can be read in two ways", "Tim has 350\n", "line 1"],
    ["Windows-1251", "\xc8\xe2\xe0\xed 350\nTim 200\n", "Save it as UTF-8"],
  ])("in %s get a message before the first throw", async (_, content, cause) => {
    const user = new User();
    const path = join(user.folder, "rating.txt");
    writeFileSync(path, content, "latin1");
    expect((await user.run(["rps"], lines("Tim", ""))).stderr).toContain(cause);
    await user.run(["rps"], lines("Tim", "", rocks(20)));
    expect(readFileSync(path, "latin1")).toBe(content);
  });

  it("survive kill -9, and are not added again on resuming", async () => {
    const user = new User();
    const game = user.start(["rps", "--ratings", "club.txt"]);
    game.type(lines("Tim", "", rocks(20), "!rating"));
    await game.sees(/Your rating: \d+\n/);
    game.child.kill("SIGKILL");
    const gains = gainsIn((await game.ended).stdout);
    const { stdout } = await user.run(["resume"], lines("!rating", rocks(5)));
    expect(stdout).toContain(`After 20 throws`);
    expect(stdout).toContain(`Your rating: ${gains}\n`);
    expect(readFileSync(join(user.folder, "club.txt"), "utf8")).toBe(`Tim ${gains + gainsIn(stdout)}\n`);
    expect(readdirSync(user.folder).sort()).toEqual(["club.txt", "data"]);
    expect((await user.run(["verify", (await user.json(["history"]))[0].id])).stdout).toContain(
      "All 25 seals match",
    );
  });

  it("lose nothing when games run at once, on a new database", async () => {
    const user = new User();
    const games = [1, 2, 3, 4].map(() => user.start(["rps", "--name", "Tim", "--options", "classic"]));
    for (let round = 1; round <= 8; round++) {
      for (const game of games) game.type(lines(rocks(3)));
      for (const game of games) await game.sees(new RegExp(`^(.*\n){${2 + 3 * round}}`));
    }
    for (const game of games) game.child.stdin.end();
    const results = await Promise.all(games.map((game) => game.ended));
    expect(results.map(({ stderr }) => stderr).join("")).toBe("");
    expect(await user.json(["scores", "rps"])).toEqual([
      { name: "Tim", score: gainsIn(results.map(({ stdout }) => stdout).join("")) },
    ]);
    expect(await user.json(["history"])).toHaveLength(4);
  });

  it("are untouched by a seeded game, which repeats", async () => {
    const user = new User();
    const play = (seed: string) =>
      user.run(
        ["rps", "--seed", seed, "--level", "hard"],
        lines("Tim", "", rocks(3), "paper", "scissors", rocks(9)),
      );
    const [first, again, other] = [await play("7"), await play("7"), await play("8")];
    expect(again.stdout).toBe(first.stdout);
    expect(other.stdout).not.toBe(first.stdout);
    expect(existsSync(join(user.home, "rating.txt"))).toBe(false);
  });

  it("are read but not written with --no-save", async () => {
    const user = new User();
    writeFileSync(join(user.folder, "rating.txt"), "Tim 350\n");
    const { stdout } = await user.run(["rps", "--no-save"], lines("Tim", "", rocks(20), "!rating"));
    expect(stdout).toContain(`Your rating: ${350 + gainsIn(stdout)}\n`);
    expect([readdirSync(user.folder), readFileSync(join(user.folder, "rating.txt"), "utf8")]).toEqual([
      ["rating.txt"],
      "Tim 350\n",
    ]);
  });
});
