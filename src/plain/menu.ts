import type { Device } from "../client/device.ts";
import { listHistory, listUnfinished } from "../client/history/listing.ts";
import { syncOnlineMatches } from "../client/online/sync.ts";
import { Refused } from "../core/result.ts";
import { formatHistory, formatScores } from "../terminal/reports.ts";
import { playNew, playSaved } from "./play.ts";
import { Exit, type Prompter } from "./prompter.ts";
import { askToChoose } from "./questions.ts";

interface Item {
  readonly word: string;
  readonly label: string;
  /** Returns the lines to print before the menu is shown again, or `undefined` to leave the menu. */
  choose(): Promise<readonly string[] | undefined>;
}

function itemsOf(io: Prompter, device: Device): Item[] {
  const thenLeave = (): undefined => undefined;
  return [
    ...device.games.map((game) => ({
      word: game.id,
      label: game.title,
      choose: () => playNew(io, device, game, {}).then(thenLeave),
    })),
    {
      word: "continue",
      label: "Continue the latest match",
      async choose() {
        const [latest] = await listUnfinished(device.store);
        return latest ? playSaved(io, device, latest.id).then(thenLeave) : ["There is no unfinished match."];
      },
    },
    { word: "scores", label: "Scores", choose: () => formatScores(device, device.games) },
    {
      word: "history",
      label: "History",
      choose: () =>
        syncOnlineMatches(device).then(async () =>
          formatHistory(device.games, await listHistory(device.store)),
        ),
    },
    { word: "quit", label: "Quit", choose: () => Promise.reject(new Exit()) },
    // Scripts may rely on the numbers above, so new items go at the end.
    {
      word: "daily",
      label: "Daily challenge",
      choose: async () => (await import("./daily.ts")).playDaily(io, device, {}).then(thenLeave),
    },
    {
      word: "progress",
      label: "Progress",
      async choose() {
        const { formatProgress, loadProgress } = await import("./progress.ts");
        return formatProgress(await loadProgress(device, device.games));
      },
    },
    {
      word: "tournament",
      label: "Organise a tournament",
      async choose() {
        const { organiseTournament } = await import("./tournament/organise.ts");
        return (await organiseTournament(io, device)) ? undefined : [];
      },
    },
  ];
}

/** The numbered menu. */
export async function showMenu(io: Prompter, device: Device): Promise<void> {
  const items = itemsOf(io, device);
  io.commands.set("!rules", {
    help: "show the rules",
    run() {
      for (const { title, rules, wording } of device.games) {
        const config = rules.configure({});
        if (config.ok) io.say(title, wording.rules(config.value, device.readFile), "");
      }
    },
  });
  for (;;) {
    const item = await askToChoose(io, "Rushambo", items);
    const report = await item.choose().catch((error: unknown) => {
      if (error instanceof Refused) return [error.message];
      throw error;
    });
    if (!report) return;
    io.say(report, "");
  }
}
