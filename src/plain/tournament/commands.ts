/** The `!` commands of a tournament. One that needs to know more asks a question, where an empty line goes back. */
import type { Lobby } from "../../client/tournament/lobby.ts";
import { fetchPlaying, fetchStandings, type Organiser } from "../../client/tournament/requests.ts";
import { describeOrder, describePairing } from "../../client/tournament/wording.ts";
import { at } from "../../core/lists.ts";
import { done, ok, type Result, refuse } from "../../core/result.ts";
import { foldName, quote } from "../../core/text.ts";
import { saveDownload } from "../../hosting/downloads.ts";
import type { ListedMatch } from "../../protocol/tournaments.ts";
import { formatStandings } from "../../terminal/standings.ts";
import { askForLevel } from "../online.ts";
import type { Command, Prompter } from "../prompter.ts";
import { answerName } from "../questions.ts";

/** Resolves to what to say, if anything. */
type Action = () => Promise<Result<unknown> | undefined>;
type Entry = readonly [name: string, help: string, action: Action];

/** Asks for one of some items, by its number or its label. */
export async function choose<Item>(
  io: Prompter,
  text: string,
  items: readonly Item[],
  label: (item: Item) => string,
): Promise<Item | undefined> {
  io.say(items.map((item, index) => `  ${index + 1}. ${label(item)}`));
  return io.ask<Item | undefined>({
    text,
    answer(line) {
      const item = items.find((each) => foldName(label(each)) === foldName(line)) ?? items[Number(line) - 1];
      return item !== undefined || line.trim() === ""
        ? ok(item)
        : refuse("choice", `${quote(line.trim())} is not on the list.`);
    },
  });
}

async function withMatch(
  io: Prompter,
  lobby: Lobby,
  act: (match: ListedMatch) => ReturnType<Action>,
): ReturnType<Action> {
  const playing = await fetchPlaying(lobby.address, lobby.state.info);
  if (!playing.ok) return playing;
  if (playing.value.length === 0) return refuse("choice", "No match is in play.");
  const match = await choose(io, "Which match?", playing.value, describePairing);
  return match && act(match);
}

function organiserEntries(io: Prompter, lobby: Lobby, organiser: Organiser): Entry[] {
  const remove: Action = async () => {
    const standings = await fetchStandings(lobby.address);
    if (!standings.ok) return standings;
    const chosen = await choose(io, "Remove whom?", standings.value, ({ name }) => name);
    return chosen && organiser.remove(chosen.player);
  };
  const settle = async ({ id, players }: ListedMatch): ReturnType<Action> => {
    const winner = await choose(io, "Who wins?", [0, 1, null], (seat) =>
      seat === null ? "A draw" : at(players, seat),
    );
    return winner === undefined ? undefined : organiser.settle(id, winner);
  };
  return [
    ["!start", "start the tournament", () => organiser.start()],
    ["!end", "end it, once the matches in play have finished", () => organiser.end()],
    ["!computer", "add a computer", async () => organiser.addComputer(await askForLevel(io, lobby.game))],
    ["!remove", "remove a player", remove],
    ["!settle", "give a stuck match its result", () => withMatch(io, lobby, settle)],
    ["!csv", "save the standings for a spreadsheet", () => saveDownload(lobby, organiser, "standings.csv")],
    ["!records", "save the record of every match", () => saveDownload(lobby, organiser, "records.zip")],
  ];
}

/** Asks for a name until one is taken, or it is too late to enter. */
export async function askToEnter(io: Prompter, lobby: Lobby): Promise<void> {
  const tell = (message: string): void => {
    io.say(message);
    io.wake();
  };
  await io.ask({
    prompt: "Enter your name: ",
    async answer(line) {
      const name = answerName(line, "", []);
      const entered = name.ok ? await io.waitFor(lobby.enterAndWait(name.value, tell)) : name;
      if (entered.ok || lobby.canEnter) return entered;
      io.say(entered.message);
      return done;
    },
  });
}

export function lobbyCommands(io: Prompter, lobby: Lobby, watch: (id: string) => void): Map<string, Command> {
  const standings: Action = async () => {
    const all = await fetchStandings(lobby.address);
    return all.ok
      ? ok([...formatStandings(lobby.state.info, all.value), describeOrder(lobby.state.info)].join("\n"))
      : all;
  };
  const enter: Action = async () =>
    lobby.canEnter ? askToEnter(io, lobby).then(ok) : refuse("taken", "You cannot enter now.");
  const watchOne: Action = async () =>
    lobby.state.nextMatch
      ? refuse("playing", "You have a match of your own to play.")
      : withMatch(io, lobby, async ({ id }) => ok(watch(id)));
  const setStatus =
    (status: Parameters<Lobby["setStatus"]>[0], text: string): Action =>
    async () => {
      const set = await lobby.setStatus(status);
      // Between matches, the lobby says what has changed.
      return set.ok && lobby.state.nextMatch ? ok(text) : set;
    };
  const pause: Action = lobby.canPause
    ? setStatus("paused", "You are paused after this match.")
    : async () => refuse("format", "A knockout does not wait for a pause.");
  const link: Action = async () =>
    ok(lobby.privateLink("player") ?? lobby.privateLink("organiser") ?? lobby.state.info.url);
  const entries: Entry[] = [
    ["!standings", "show the standings", standings],
    ["!watch", "watch a match", watchOne],
    ...(lobby.canEnter ? [["!enter", "play in it", enter] as const] : []),
    ["!pause", "sit out, until !resume", pause],
    ["!resume", "be paired again", setStatus("active", "You play on after this match.")],
    ["!leave", "withdraw from the tournament", () => lobby.setStatus("left")],
    ["!link", "show the private link that takes you to another device", link],
    ...(lobby.organiser ? organiserEntries(io, lobby, lobby.organiser) : []),
  ];
  const run = async (action: Action): Promise<void> => {
    const result = await io.unlessInterrupted(action());
    const text = result?.ok ? result.value : result?.message;
    if (typeof text === "string") io.say(text);
  };
  return new Map(entries.map(([name, help, action]) => [name, { help, run: () => run(action) }]));
}
