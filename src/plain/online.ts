/** Online play in plain mode: the invitation, the comings and goings, and the rematch. */
import type { Device } from "../client/device.ts";
import type { Frame, Table } from "../client/table.ts";
import { describeTurn } from "../client/wording/match.ts";
import {
  describeDuration,
  describeOnline,
  describeOnlineNews,
  describeTerms,
} from "../client/wording/online.ts";
import type { Game } from "../core/game.ts";
import { colour } from "../terminal/colour.ts";
import { isTerminal } from "../terminal/output.ts";
import { drawQrCode } from "../terminal/qr-code.ts";
import type { Conversation } from "./conversation.ts";
import type { Dialogue } from "./dialogue.ts";
import { playAt } from "./play.ts";
import { askToPlayAgain } from "./questions.ts";

/** The link has a line to itself, for whoever copies it or reads it by program. */
export function invite(io: Conversation, { online }: Frame, advice: readonly string[]): void {
  const link = online?.link ?? "";
  io.say("Send this link to a friend. It opens in a browser, or with rushambo join.", link);
  if (isTerminal() && online?.isWaiting) io.say(drawQrCode(link, colour.isColorSupported));
  io.say(advice);
}

export async function playOnline(io: Conversation, device: Device, first: Table): Promise<void> {
  let stopTelling = (): void => {};
  try {
    await playAt(io, device, first, {
      opening(table, dialogue) {
        stopTelling();
        stopTelling = tellNews(io, table, dialogue);
        return describeOpening(table.game, table.frame, dialogue);
      },
      async sequel(table, dialogue) {
        if (!table.frame.online || table.frame.seat === null) return undefined;
        // A person is asked after every game; a script gets the same last words as in a local match.
        const again = isTerminal() ? askToPlayAgain(io) : dialogue.finish?.(io, table, device);
        return (await again) ? awaitRematch(io, table) : undefined;
      },
    });
  } finally {
    stopTelling();
  }
}

function describeStart(game: Game, { config, online, players }: Frame): string {
  const terms = describeTerms(game, { config, clockMs: online?.clockMs ?? null });
  return online?.isWaiting ? terms : `${players.map(({ name }) => name).join(" v ")}: ${terms}`;
}

/** Somebody who comes in the middle is shown how things stand, and not all that led there. */
function describeOpening(game: Game, frame: Frame, dialogue: Dialogue): string[] {
  if (frame.outcome) return [describeStart(game, frame)];
  const story = frame.history.length > 0 ? dialogue.position(frame) : dialogue.show(frame);
  return [describeStart(game, frame), describeOnline(frame), ...story].filter(Boolean);
}

function tellNews(io: Conversation, table: Table, dialogue: Dialogue): () => void {
  let before = table.frame;
  const remind = (frame: Frame): void => {
    const deadline = frame.isMyTurn ? frame.online?.deadline : undefined;
    if (deadline !== undefined) io.tip(`You have ${describeDuration(deadline - Date.now())}.`);
    else if (!frame.isMyTurn && frame.toMove.length > 0) io.tip(`${describeTurn(frame)}.`);
  };
  if (before.isMyTurn) io.tip(dialogue.help);
  remind(before);
  return table.subscribe((frame) => {
    if (before.online?.isWaiting && !frame.online?.isWaiting) {
      io.say(describeStart(table.game, frame));
      io.tip(dialogue.help);
    }
    io.say(describeOnlineNews(before, frame));
    if (describeTurn(frame) !== describeTurn(before)) remind(frame);
    before = frame;
    io.wake();
  });
}

async function awaitRematch(io: Conversation, table: Table): Promise<Table | undefined> {
  let next: Table | undefined;
  void table.rematch().then((opened) => {
    next = opened;
    io.wake();
  });
  const hasFailed = ({ online }: Frame): boolean =>
    online?.connection === "closed" && online.error !== undefined;
  await io.standBy(() => next !== undefined || hasFailed(table.frame));
  return next;
}
