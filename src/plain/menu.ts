import { askingWhich } from "../client/actions/choices.ts";
import { savedActions } from "../client/actions/record.ts";
import type { Device } from "../client/device.ts";
import { listUnfinished } from "../client/history/listing.ts";
import type { HistoryRow, KeptSeat } from "../client/listed.ts";
import { deleteListed } from "../client/online/delete.ts";
import { historyIdOf, isMyTurnAt, keptSeats } from "../client/online/kept-seats.ts";
import { listWholeHistory } from "../client/online/listing.ts";
import { syncOnlineMatches } from "../client/online/sync.ts";
import { describeSummary } from "../client/wording/match.ts";
import { describeSeat, describeTurns } from "../client/wording/seats.ts";
import { ok, Refused } from "../core/result.ts";
import { formatLink } from "../protocol/link.ts";
import { formatHistory, formatScores } from "../terminal/reports.ts";
import { Continue, commandsOf } from "./actions.ts";
import { playNew, playSaved } from "./play.ts";
import { type Commands, Exit, type Prompter } from "./prompter.ts";
import { askToChoose } from "./questions.ts";

interface Item {
  readonly word: string;
  readonly label: string;
  /** Returns the lines to print before the menu is shown again, or `undefined` to leave the menu. */
  choose(): Promise<readonly string[] | undefined>;
}

/** The actions of the saved matches that History has listed. */
function historyCommands(io: Prompter, device: Device, known: readonly HistoryRow[]): Commands {
  const actions = askingWhich({
    noun: "match",
    known,
    all: async () => ok(await listWholeHistory(device)),
    describe(summary) {
      const { game, players, result } = describeSummary(device.games, summary);
      return `${game}, ${players}: ${result}`;
    },
    actionsOf: (summary) =>
      savedActions(device, summary, () =>
        deleteListed(device, summary).then(() => io.say(`Deleted ${summary.id}.`)),
      ),
  });
  return commandsOf(io, device, actions);
}

function itemsOf(io: Prompter, device: Device, onListed: (listed: readonly HistoryRow[]) => void): Item[] {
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
      async choose() {
        const listed = await syncOnlineMatches(device).then(() => listWholeHistory(device));
        onListed(listed);
        if (listed.length > 0) io.tip("Type !help for what you can do with a saved match.");
        return formatHistory(device.games, listed);
      },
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
        const { formatDetails, formatOverview, loadProgress } = await import("./progress.ts");
        return formatDetails(
          await loadProgress(device, { games: device.games }, (first) => io.say(formatOverview(first))),
        );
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

function rejoinItem(io: Prompter, device: Device, seat: KeptSeat): Item {
  return {
    word: historyIdOf(seat),
    label: `Rejoin: ${describeSeat(seat).join(", ")}`,
    async choose() {
      const [{ joinSession }, { playOnline }] = await Promise.all([
        import("../hosting/session.ts"),
        import("./online.ts"),
      ]);
      const session = await joinSession(device, formatLink(seat), () => ({}));
      await playOnline(io, device, session.table).finally(() => session.leave());
      return undefined;
    },
  };
}

/** The numbered menu. The online matches that wait for a move are announced above it, and listed at its end. */
export async function showMenu(io: Prompter, device: Device): Promise<void> {
  let listed: readonly HistoryRow[] = [];
  const items = itemsOf(io, device, (summaries) => {
    listed = summaries;
  });
  io.commands.set("!rules", {
    help: "show the rules",
    run() {
      for (const { title, rules, wording } of device.games) {
        const config = rules.configure({});
        if (config.ok) io.say(title, wording.rules(config.value, device.readFile), "");
      }
    },
  });
  await syncOnlineMatches(device);
  for (;;) {
    const due = (await keptSeats(device)).filter(isMyTurnAt);
    if (due.length > 0) io.say(`${describeTurns(due.length)}: choose ${items.length + 1} to go on.`, "");
    const item = await io
      .withCommands(
        () => historyCommands(io, device, listed),
        () => askToChoose(io, "Rushambo", [...items, ...due.map((seat) => rejoinItem(io, device, seat))]),
      )
      .catch((error: unknown) => {
        if (error instanceof Continue) return { choose: () => playSaved(io, device, error.id) };
        throw error;
      });
    const report = await item.choose().catch((error: unknown) => {
      if (error instanceof Refused) return [error.message];
      throw error;
    });
    if (!report) return;
    io.say(report, "");
  }
}
