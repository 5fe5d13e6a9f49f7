/** Online play in the full screen, with every server on loopback. */
import { expect, test } from "vitest";
import { User } from "./support/command.ts";
import { serve } from "./support/server.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const { down, right, enter, ctrlC } = KEYS;
const LINK = /http:\/\/127\.0\.0\.1:\d+\/m\/\w+/;

async function linkOn(terminal: ReturnType<typeof openTerminal>): Promise<string> {
  await terminal.sees("Waiting for 1 more player");
  return LINK.exec(terminal.screen())[0];
}

test("a friend is invited from the menu, and a spectator follows the match and its rematch", async () => {
  const ann = openTerminal(new User(), []);
  await ann.sees("Play a friend");
  ann.type(`f1${down}Ann${down}${right.repeat(3)}${down.repeat(4)}1${enter}`);
  const link = await linkOn(ann);
  expect(ann.screen()).toMatch(/Ann \(you\).*█ ▄▄▄▄▄ █[\s\S]*Empty seat/);

  const bob = openTerminal(new User(), []);
  await bob.sees("Play a friend");
  bob.type(`fo${link}${down}Bob${enter}`);
  await Promise.all([ann, bob].map((each) => each.sees(/Ann v Bob[\s\S]*Your turn +[45]:\d\d/)));
  const spectator = openTerminal(new User(), ["join", link]);
  await spectator.sees("You are watching.");

  ann.type("p");
  await ann.sees("Waiting for Bob");
  bob.type("r");
  await Promise.all([
    ann.sees("Match over: you win"),
    bob.sees("Match over: you lose"),
    spectator.sees("Ann wins"),
  ]);
  ann.type("mv");
  await Promise.all([ann.sees("review for Ann"), bob.sees("Ann wants a rematch.")]);
  bob.type("m");
  spectator.type("m");
  await Promise.all([ann, bob].map((each) => each.sees(/Ann 1, Bob 0[\s\S]*Your turn/)));

  bob.type("xy");
  await Promise.all([ann, spectator].map((each) => each.sees("Bob resigned.")));
  for (const each of [bob, spectator, ann]) {
    each.type(ctrlC);
    expect(await each.ended).toBe(0);
  }
});

test("play goes on through a restart of the server, and a player who leaves keeps their seat", async () => {
  const server = await serve();
  const ann = openTerminal(new User(), ["host", "battleship", "--server", server.url, "--name", "Ann"]);
  const link = await linkOn(ann);
  const bobsDevice = new User();
  const bob = openTerminal(bobsDevice, ["join", link, "--name", "Bob"]);
  await Promise.all([ann, bob].map((each) => each.sees("Place your fleet")));

  await server.kill();
  await ann.sees("Reconnecting");
  ann.type(`a${enter}`);
  await ann.sees(/Bob's Ocean[\s\S]*Ca /);
  await server.restart();
  await ann.sees("Waiting for Bob");

  bob.type(`${enter}q`);
  expect(await bob.ended).toBe(0);
  expect(bob.screen().replaceAll("\n", "")).toContain(`rushambo join ${link}`);
  await ann.sees("Bob is away.");
  const back = openTerminal(bobsDevice, ["join", link]);
  await back.sees(/carrier ■+ +a1-e1/);
  back.type(`a${enter}`);
  await Promise.all([ann, back].map((each) => each.sees("fires first")));
});

test("a watcher is told how to take the empty seat, and the host fills it with a computer", async () => {
  const ann = openTerminal(new User(), ["host", "rps", "--name", "Ann"]);
  const watcher = openTerminal(new User(), ["join", await linkOn(ann), "--watch"]);
  await watcher.sees("To take an empty seat");
  ann.type(`c${down}${enter}`);
  await Promise.all([ann, watcher].map((each) => each.sees("Ann v Computer")));
});
