/** What can be done at a match: in its waiting room, during play, and at its result. */
import type { Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { isPerson } from "../../core/protocol.ts";
import { unwrap } from "../../core/result.ts";
import { KEPT_DAYS } from "../../protocol/messages.ts";
import { isEndless, isPlaying } from "../abilities.ts";
import type { Device } from "../device.ts";
import type { Offer } from "../practice/played.ts";
import { audienceOf, type Frame, type Table } from "../table.ts";
import { type Action, actionList, type Confirmation } from "./action.ts";
import { addComputer, cancelLink, showRules } from "./common.ts";
import { pagesLacking, recordActions } from "./record.ts";

/** How things stand at a match's screen, and what only that screen can do. */
export interface AtMatch {
  readonly device: Device;
  readonly table: Table;
  readonly frame: Frame;
  /** The next level, after a run of wins. */
  readonly offer?: Offer;
  /** This turn's hint, if it has been given. */
  readonly hint?: Hint;
  /** Whether a spectator has asked to follow a rematch. */
  readonly isFollowing?: boolean;
  /** Who can reach the link, if this device serves the match. */
  readonly advice?: readonly string[];
  /** Whether opening another page would take the player out of their tournament, as it does in a browser. */
  readonly mustStay?: boolean;
  showHint(hint: Hint): void;
  /** Goes to the next table. Online, that waits until everybody has asked. */
  rematch(level?: string): void | Promise<void>;
  leave(): void | Promise<void>;
}

export function matchActions(here: AtMatch): Action[] {
  const { table, frame, advice = [], leave } = here;
  const { online, outcome, seat } = frame;
  const isWaiting = online?.isWaiting === true;
  return actionList(
    isWaiting && seat !== null && addComputer(table.game, (level) => table.addComputer?.(level)),
    isWaiting && seat === 0 && cancelLink(() => table.cancel?.(), leave),
    ...(outcome ? afterMatch(here) : [hint(here)]),
    showRules(table.game, frame.config),
    ...(outcome ? [] : inPlay(here)),
    online &&
      !isWaiting && {
        id: "invite",
        label: "Link",
        help: "show the link, for others to watch",
        keys: ["@"],
        icon: "link",
        look: "aside",
        opens: {
          page: "link",
          title: "Invite link",
          link: online.link,
          about: ["Whoever opens the link now can watch.", ...advice],
        },
      },
  );
}

const FIRST_HINT: Confirmation = {
  question: "Take a hint?",
  warning: "A hint makes this a practice match, so it earns no more rating points and enters no leaderboard.",
  yes: "Yes, show it",
  no: "Play on",
};

function hint({ table, frame, hint: given, showHint }: AtMatch): Action {
  const { online, players, exercise, isMyTurn, isPractice } = frame;
  const hasHints = table.game.hint !== undefined && !online && exercise?.kind !== "daily";
  return {
    id: "hint",
    label: "Hint",
    help: "ask the expert; the match then counts as practice",
    keys: ["!"],
    shortcut: "h",
    icon: "hint",
    isOffered: hasHints && !players.every(isPerson) && isPlaying(table),
    whyNot: !isMyTurn && "A hint has to wait for your turn.",
    confirm: isPractice ? undefined : FIRST_HINT,
    busy: "Asking the expert…",
    run: async () => showHint(given ?? unwrap(await table.hint())),
  };
}

function inPlay({ table, frame, rematch }: AtMatch): Action[] {
  const { seat, players, online, exercise } = frame;
  const isRetry = exercise?.kind === "retry";
  const mayStop = isPlaying(table) && !isRetry && !online?.isWaiting;
  const loss = exercise
    ? "This try ends with no score."
    : `It counts as a loss for ${at(players, seat ?? 0).name}.`;
  return actionList(
    isRetry && {
      id: "again",
      label: "Again",
      help: "go back to the mistake",
      keys: ["m"],
      shortcut: "r",
      icon: "undo",
      whyNot: !exercise.hasMoved && "You have not moved yet.",
      run: () => rematch(),
    },
    mayStop &&
      isEndless(table) && {
        id: "finish",
        label: "Finish",
        help: "end the match with the score as it is",
        keys: ["x", "ctrl+x"],
        icon: "flag",
        confirm: { question: "End the match?", warning: "The score stays as it is." },
        run: () => table.close(),
      },
    {
      id: "resign",
      label: "Resign",
      help: "give up this match",
      keys: ["x", "ctrl+x"],
      icon: "flag",
      isOffered: mayStop && seat !== null && !isEndless(table),
      confirm: {
        question: "Resign this match?",
        warning: online?.clockMs
          ? loss
          : `${loss} To take a break instead, just leave: the match is kept${online ? ` for ${KEPT_DAYS} days` : ""}.`,
        yes: "Yes, resign",
        no: "Play on",
      },
      run: () => table.resign(),
    },
  );
}

function afterMatch({ device, table, frame, offer, isFollowing, mustStay, rematch }: AtMatch): Action[] {
  const { online, exercise, people } = frame;
  const ownSeat = audienceOf(frame).seat ?? undefined;
  return actionList(
    offer && {
      id: "next",
      label: `Play ${offer.level}`,
      note: offer.words,
      keys: ["n"],
      icon: "up",
      look: "primary",
      async run() {
        await (await import("../practice/played.ts")).rememberLevel(device, table.game, offer.level);
        await rematch(offer.level);
      },
    },
    !online?.tournament && {
      id: exercise ? "again" : "rematch",
      label: exercise ? "Again" : people.length > 0 ? "Rematch" : "Follow a rematch",
      help: people.length > 0 ? "play again" : "watch the next match too",
      keys: ["m"],
      shortcut: "r",
      icon: "again",
      look: offer || exercise?.kind === "daily" ? undefined : "primary",
      whyNot:
        (isFollowing || online?.wantsRematch) && "The rematch opens once every player has asked for it.",
      run: () => rematch(),
    },
    // It has a button and a key of its own, so that a second press of Rematch cannot undo the first.
    online?.wantsRematch && {
      id: "withdraw",
      label: "Withdraw",
      help: "take back your request for a rematch",
      keys: ["x"],
      run: () => table.withdrawRematch?.(),
    },
    ...(mustStay
      ? []
      : recordActions(
          { id: table.savedAs, ownSeat, read: () => table.finished() },
          true,
          pagesLacking(table.game),
        )),
  );
}
