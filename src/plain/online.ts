/** Online play in plain mode: the invitation, players joining and leaving, and the rematch. */
import type { Device } from "../client/device.ts";
import type { Frame, Table } from "../client/table.ts";
import { describeTurn } from "../client/wording/match.ts";
import { describeHowToSit, describeOnline, describeOnlineNews } from "../client/wording/online.ts";
import { describeDuration, describeTerms } from "../client/wording/seats.ts";
import type { Game } from "../core/game.ts";
import { colour } from "../terminal/colour.ts";
import { isTerminal } from "../terminal/output.ts";
import { drawQrCode } from "../terminal/qr-code.ts";
import type { Dialogue } from "./dialogue.ts";
import { playTable } from "./play.ts";
import type { Prompter } from "./prompter.ts";
import { askToPlayAgain } from "./questions.ts";

/** Prints the invitation. The link is on its own line, so that it is easy to copy or parse. */
export function invite(io: Prompter, { online }: Frame, advice: readonly string[]): void {
  const link = online?.link ?? "";
  io.say("Send this link to a friend. It opens in a browser, or with rushambo join.", link);
  if (isTerminal() && online?.isWaiting) io.say(drawQrCode(link, colour.isColorSupported));
  io.say(advice);
}

export async function playOnline(io: Prompter, device: Device, first: Table): Promise<void> {
  let unsubscribe = (): void => {};
  try {
    await playTable(io, device, first, {
      introduce(table, dialogue) {
        unsubscribe();
        unsubscribe = reportChanges(io, table, dialogue);
        return describeIntroduction(table.game, table.frame, dialogue);
      },
      rematch: (table) => awaitRematch(io, table),
      async afterMatch(table, dialogue) {
        if (!table.frame.online || table.frame.online.tournament || table.frame.seat === null)
          return undefined;
        if (table.frame.online.rematchId !== undefined) return table.rematch();
        // A terminal always offers a rematch; piped input ends as it does in a local match.
        const again = isTerminal() ? askToPlayAgain(io) : dialogue.finish?.(io, table, device);
        return (await again) ? awaitRematch(io, table) : undefined;
      },
    });
  } finally {
    unsubscribe();
  }
}

function describeStart(game: Game, { config, online, players }: Frame): string {
  const terms = describeTerms(game, { config, clockMs: online?.clockMs ?? null });
  return online?.isWaiting ? terms : `${players.map(({ name }) => name).join(" v ")}: ${terms}`;
}

/** A player who joins mid-match is shown the current position instead of every earlier move. */
function describeIntroduction(game: Game, frame: Frame, dialogue: Dialogue): string[] {
  if (frame.outcome) return [describeStart(game, frame)];
  const lines = frame.history.length > 0 ? dialogue.position(frame) : dialogue.show(frame);
  return [describeStart(game, frame), describeOnline(frame), describeHowToSit(frame), ...lines].filter(
    Boolean,
  );
}

function reportChanges(io: Prompter, table: Table, dialogue: Dialogue): () => void {
  let before = table.frame;
  const remind = (frame: Frame): void => {
    const deadline = frame.isMyTurn ? frame.online?.deadline : undefined;
    if (deadline !== undefined) io.tip(`You have ${describeDuration(deadline - Date.now())}.`);
    else if (!frame.isMyTurn && frame.toMove.length > 0) io.tip(`${describeTurn(frame)}.`);
  };
  if (before.isMyTurn) io.tip(dialogue.help(table.frame.config));
  remind(before);
  return table.subscribe((frame) => {
    if (before.online?.isWaiting && !frame.online?.isWaiting) {
      io.say(describeStart(table.game, frame));
      io.tip(dialogue.help(table.frame.config));
    }
    io.say(describeOnlineNews(before, frame));
    if (describeTurn(frame) !== describeTurn(before)) remind(frame);
    before = frame;
    io.wake();
  });
}

async function awaitRematch(io: Prompter, table: Table): Promise<Table | undefined> {
  let next: Table | undefined;
  io.tip("To withdraw your request, type !withdraw. To leave, type !exit.");
  void table.rematch().then((opened) => {
    next = opened;
    io.wake();
  });
  const hasFailed = ({ online }: Frame): boolean =>
    online?.connection === "closed" && online.error !== undefined;
  await io.waitUntil(() => next !== undefined || hasFailed(table.frame));
  return next;
}
