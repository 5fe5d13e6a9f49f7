/** What can be done with the record of a match: at its result, in its replay, and in the history. */

import type { Match } from "../../core/match.ts";
import { formatRecord } from "../../core/record.ts";
import { ok, type Result, unwrap } from "../../core/result.ts";
import type { MatchSummary } from "../../store/types.ts";
import type { Device } from "../device.ts";
import { canCancel, type KeptSeat } from "../online/kept-seats.ts";
import { describeSummary } from "../wording/match.ts";
import { type Action, actionList, type MatchRecord } from "./action.ts";
import { cancelLink, showRules } from "./common.ts";

/** `shown` is the page that is open, which needs no action to reach it. */
export function recordActions(
  record: MatchRecord,
  isFinished: boolean,
  shown?: "review" | "replay",
): Action[] {
  return actionList(
    shown !== "review" && {
      id: "review",
      label: "Review",
      help: "show what was luck, and what to do better",
      keys: ["v"],
      icon: "chart",
      opens: { page: "review", record },
    },
    shown !== "replay" && {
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
    ...recordActions({ id, read: async () => ok(match) }, outcome !== undefined, "replay"),
    outcome && exportRecord(id ? `${game.id}-${id}` : game.id, async () => formatRecord(match)),
    showRules(game, match.header.config),
  );
}

function deleteWarning({ daily, practice, isUntouched }: MatchSummary): string {
  if (practice || isUntouched) return "This cannot be undone.";
  return daily
    ? "It leaves your streak and progress too, and another try will be practice. This cannot be undone."
    : "Its result leaves the scores too, but rating points stay. This cannot be undone.";
}

/** `remove` deletes the match, and takes it off the screen. */
export function savedActions(device: Device, summary: MatchSummary, remove: () => Promise<void>): Action[] {
  const { id, outcome, ownSeat } = summary;
  const { game, players } = describeSummary(device.games, summary);
  // The browser's first screen lists saved matches, and does without the code that reads one.
  const reader = (): Promise<typeof import("../history/saved.ts")> => import("../history/saved.ts");
  const read: MatchRecord["read"] = async () => {
    const opened = await (await reader()).openSaved(device, id);
    return opened.ok ? ok(opened.value.match) : opened;
  };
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
    ...recordActions({ id, ownSeat, read }, outcome !== undefined).map(
      (action): Action => (action.id === "replay" ? { ...action, keys: ["enter", "e"] } : action),
    ),
    // An unfinished record could give secrets away.
    outcome && exportRecord(`${summary.game}-${id}`, lines),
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
    },
  );
}

/** For a seat in the list of online matches to continue. */
export function seatActions(device: Device, seat: KeptSeat, onCancelled: () => void): Action[] {
  const cancel = async (): Promise<Result> =>
    (await import("../online/invitation.ts")).cancelInvitation(device, seat);
  return actionList(canCancel(seat) && cancelLink(cancel, onCancelled));
}
