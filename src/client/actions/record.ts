/** What can be done with the record of a match: at its result, in its replay, and in the history. */

import type { Game } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { formatRecord } from "../../core/record.ts";
import { ok, type Result, unwrap } from "../../core/result.ts";
import type { Device } from "../device.ts";
import type { HistoryRow, KeptSeat } from "../listed.ts";
import { canCancel } from "../online/kept-seats.ts";
import { describeSummary } from "../wording/match.ts";
import { type Action, actionList, type MatchRecord } from "./action.ts";
import { cancelLink, showRules } from "./common.ts";

export function pagesLacking(game: Game | undefined): "review"[] {
  return game?.reviewer ? [] : ["review"];
}

/** `omitted` are the page that is open, and those that the game lacks. */
export function recordActions(
  record: MatchRecord,
  isFinished: boolean,
  omitted: readonly ("review" | "replay")[],
): Action[] {
  return actionList(
    !omitted.includes("review") && {
      id: "review",
      label: "Review",
      help: "show what was luck, and what to do better",
      keys: ["v"],
      icon: "chart",
      opens: { page: "review", record },
    },
    !omitted.includes("replay") && {
      id: "replay",
      label: "Replay",
      help: "show the match move by move",
      keys: ["e"],
      icon: "play",
      opens: { page: "replay", record },
    },
    isFinished && {
      id: "verify",
      label: "Verify",
      help: "check the record and open the seals",
      keys: ["#"],
      icon: "check",
      opens: { page: "verify", record },
    },
  );
}

function exportRecord(name: string, lines: () => Promise<string>): Action {
  return {
    id: "export",
    label: "Export",
    help: "save the record as a file",
    keys: ["s"],
    icon: "export",
    run: async ({ save }) =>
      save(`rushambo-${name}.jsonl`, new Blob([await lines()], { type: "application/jsonl" })),
  };
}

export function replayActions(match: Match, id?: string): Action[] {
  const { game, outcome } = match;
  return actionList(
    ...recordActions({ id, read: async () => ok(match) }, outcome !== undefined, [
      "replay",
      ...pagesLacking(game),
    ]),
    outcome && exportRecord(id ? `${game.id}-${id}` : game.id, async () => formatRecord(match)),
    showRules(game, match.header.config),
  );
}

function deleteWarning({ daily, practice, isUntouched, online }: HistoryRow): string {
  if (practice || isUntouched || online) return "This cannot be undone.";
  return daily
    ? "It leaves your streak and progress too, and another try will be practice. This cannot be undone."
    : "Its result leaves the scores too, but rating points stay. This cannot be undone.";
}

function deleteAction(device: Device, summary: HistoryRow, remove: () => Promise<void>): Action | false {
  const { game, players } = describeSummary(device.games, summary);
  return (
    device.saves && {
      id: "delete",
      label: "Delete",
      help: "delete a saved match",
      keys: ["d", "delete"],
      icon: "bin",
      look: "icon",
      confirm: {
        question: "Delete this match?",
        warning: `${game}, ${players}. ${deleteWarning(summary)}`,
        yes: "Yes, delete",
        no: "Keep it",
      },
      run: remove,
    }
  );
}

function showMovesSeen(device: Device, seat: KeptSeat): Action {
  return {
    id: "moves",
    label: "Moves",
    help: "show what this device saw of an expired match",
    keys: ["enter"],
    icon: "rules",
    run: async ({ show }) =>
      show({
        page: "text",
        title: "Expired match",
        lines: await (await import("../online/listing.ts")).describeExpired(device, seat),
      }),
  };
}

function rejoinAction(address: KeptSeat): Action {
  return {
    id: "rejoin",
    label: "Rejoin",
    help: "go back to an online match",
    keys: ["enter", " "],
    icon: "link",
    look: "primary",
    opens: { page: "online", address },
  };
}

/** `remove` deletes the match, and takes it off the screen. */
export function savedActions(device: Device, summary: HistoryRow, remove: () => Promise<void>): Action[] {
  const { id, outcome, ownSeat, online } = summary;
  if (online?.status === "expired")
    return actionList(showMovesSeen(device, online), deleteAction(device, summary, remove));
  if (online) return [rejoinAction(online)];
  // The browser's first screen lists saved matches, and does without the code that reads one.
  const reader = (): Promise<typeof import("../history/saved.ts")> => import("../history/saved.ts");
  const read: MatchRecord["read"] = async () => {
    const opened = await (await reader()).openSaved(device, id);
    return opened.ok ? ok(opened.value.match) : opened;
  };
  const game = device.games.find((each) => each.id === summary.game);
  const lines = async (): Promise<string> => unwrap(await (await reader()).findSaved(device.store, id)).lines;
  return actionList(
    !outcome && {
      id: "continue",
      label: "Continue",
      help: "go on with an unfinished match",
      keys: ["enter"],
      icon: "play",
      look: "primary",
      opens: { page: "play", id },
    },
    ...recordActions({ id, ownSeat, read }, outcome !== undefined, pagesLacking(game)).map(
      (action): Action => (action.id === "replay" ? { ...action, keys: ["enter", "e"] } : action),
    ),
    // An unfinished record could give secrets away.
    outcome && exportRecord(`${summary.game}-${id}`, lines),
    deleteAction(device, summary, remove),
  );
}

/** For a seat in the list of online matches to continue. */
export function seatActions(device: Device, seat: KeptSeat): Action[] {
  const cancel = async (): Promise<Result> =>
    (await import("../online/invitation.ts")).cancelInvitation(device, seat);
  return actionList(rejoinAction(seat), canCancel(seat) && cancelLink(cancel));
}
