/** A match in play, which is the same for every game and for every kind of table. */

import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { isFull } from "../../client/abilities.ts";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { useOffer } from "../../client/hooks/use-offer.ts";
import { usePause } from "../../client/hooks/use-pause.ts";
import { resumeTable } from "../../client/local/open-table.ts";
import type { Offer } from "../../client/practice/played.ts";
import type { PlayOptions } from "../../client/setup/setup.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describePlayers, describeSeries, describeTurn } from "../../client/wording/match.ts";
import { describeOnline, describeTrouble } from "../../client/wording/online.ts";
import { at, sum } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { fingerprint } from "../../core/seal.ts";
import type { Session } from "../../hosting/session.ts";
import { screenOf } from "../games/index.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { wrap } from "../io/text.ts";
import { Popup } from "../parts/canvas.tsx";
import { Confirm, type Question } from "../parts/confirm.tsx";
import { Ending, latestEvents, Remark } from "../parts/log.tsx";
import { Page } from "../parts/page.tsx";
import { type Options, Pick } from "../parts/pick.tsx";
import type { Shell } from "../shell.ts";
import { accent, bad, caution, faint, good, plain, strong } from "../theme.ts";
import { computerKey, Invitation, useClock, WaitingRoom } from "./online.tsx";
import { keysAfterMatch, keysInPlay, useHint } from "./play-keys.tsx";
import { RULES_KEYS, Rules } from "./rules.tsx";

/** The screen saves a table itself after painting, so keys that arrive together cause one save. */
export const MANUAL_SAVE = { autosave: false };

/** Returns the screen for a newly opened table, and registers the table to be saved on exit. */
export function playTable(shell: Shell, table: Table, session?: Session): ReactElement {
  shell.track(table, session?.leave);
  return <Play table={table} session={session} />;
}

export async function playSaved(shell: Shell, id: string, changes: PlayOptions = {}): Promise<ReactElement> {
  return playTable(shell, unwrap(await resumeTable(shell.device, id, MANUAL_SAVE, changes)));
}

/**
 * Starts a rematch. Online it waits for the others to accept, and then replaces any screens opened
 * meanwhile.
 */
async function rematch(
  shell: Shell,
  table: Table,
  session?: Session,
  depth: number = shell.stack.length,
  level?: string,
): Promise<void> {
  const next = await table.rematch(level);
  if (!shell.untrack(table)) return next.close();
  shell.replace(playTable(shell, next, session), depth);
}

/** Asks the next player to take the keyboard. It uses `y`, so that an extra Enter cannot reveal a fleet. */
function HandOver({ table, frame, name }: { table: Table; frame: Frame; name: string }): ReactNode {
  useKeys([{ keys: ["y"], label: `I am ${name}`, run: () => table.showView() }], "game");
  return (
    <Popup
      title="Pass the keyboard"
      isLow
      draw={({ width }) => [
        ...latestEvents({ game: table.game, frame }, { width, height: 1 }),
        ...wrap(`${name}, press y when nobody else is looking.`, width).map((line) => strong(line)),
      ]}
    />
  );
}

function noteOn(frame: Frame): string {
  const seal = frame.seals?.closed.at(-1);
  return [
    sum(frame.series ?? []) > 0 && !frame.outcome && describeSeries(frame),
    frame.exercise?.tally && strong(frame.exercise.tally),
    frame.isPractice && caution("practice"),
    seal && faint(`seal ${fingerprint(seal.sha256)}`),
  ]
    .filter(Boolean)
    .join("  ");
}

function statusOf(frame: Frame, clock: string, offer?: Offer): string {
  if (offer) return `${offer.words} Press n.`;
  const online = describeOnline(frame);
  if (frame.online?.isWaiting) return online;
  if (describeTrouble(frame)) return bad(online);
  if (frame.outcome && frame.online?.tournament) return "";
  if (frame.outcome && frame.exercise?.kind === "daily")
    return "Press v to see what you could do better, or q to go back.";
  if (frame.outcome)
    return online ? caution(online) : "Press m for a rematch, or v to see what you could do better.";
  return [(frame.isMyTurn ? good : plain)(describeTurn(frame)), clock, online && caution(online)]
    .filter(Boolean)
    .join("  ");
}

/** Saves after each frame, skips the hand-over if nothing is secret, and continues a full match in a new one. */
function useTableEffects(table: Table, frame: Frame): void {
  const { shell } = useScreen();
  const { showsNoSecrets } = screenOf(table.game);
  useEffect(() => {
    if (frame === table.frame) void shell.display.paint().then(() => table.save());
  }, [shell, table, frame]);
  useLayoutEffect(() => {
    if (frame.handOver !== undefined && showsNoSecrets?.(frame.config)) table.showView();
  });
  // A notice from the waiting room would hide the turn and its clock.
  const isWaiting = frame.online?.isWaiting;
  useLayoutEffect(() => (isWaiting ? () => shell.notify(undefined) : undefined), [shell, isWaiting]);
  const needsNewMatch = isFull(table);
  useLayoutEffect(() => {
    if (needsNewMatch) shell.keyboard.waitFor(rematch(shell, table));
  }, [shell, table, needsNewMatch]);
}

interface PlayProps {
  readonly table: Table;
  readonly session?: Session;
  /** For a match that a tournament's screen has opened, and closes. */
  readonly tournament?: { readonly progress: string; leave(): Promise<void> };
}

export function Play({ table, session, tournament }: PlayProps): ReactNode {
  const { shell } = useScreen();
  const frame = useFrame(table);
  const { game } = table;
  const { config, handOver, outcome, players, online, exercise } = frame;
  const { Board, showsNoSecrets } = screenOf(game);
  const advice = session?.advice ?? [];
  const [question, ask] = useState<Question>();
  const [levels, offerLevels] = useState<Options>();
  const [isFollowing, setFollowing] = useState(false);
  const [depth] = useState(shell.stack.length);
  const context = { table, frame, ask };
  const offer = useOffer(shell.device, table);
  const pause = usePause(game, frame);
  const { hint, key: hintKey } = useHint(context);
  const clock = useClock(frame);
  useTableEffects(table, frame);

  const playAgain = async (): Promise<void> => {
    if (!online) return rematch(shell, table);
    if (online.wantsRematch) return table.withdrawRematch?.();
    if (frame.seat === null) setFollowing(true);
    else void table.rematch();
  };
  // A player goes to a rematch as soon as it opens, and a spectator only by choice.
  const goesToRematch = online?.rematchId !== undefined && (frame.seat !== null || isFollowing);
  useEffect(() => {
    if (goesToRematch) void rematch(shell, table, session, depth);
  }, [goesToRematch, shell, table, session, depth]);
  const leave = async (): Promise<void> => {
    const resumeTip = await shell.leave(table);
    shell.back();
    shell.notify(
      resumeTip && !online ? "Saved. Continue picks the match up where you left it." : resumeTip,
      accent,
    );
  };
  useKeys([
    offer && {
      keys: ["n"],
      label: `play ${offer.level}`,
      async run() {
        await (await import("../../client/practice/played.ts")).rememberLevel(
          shell.device,
          game,
          offer.level,
        );
        await rematch(shell, table, session, depth, offer.level);
      },
    },
    exercise?.kind === "retry" &&
      exercise.hasMoved && {
        keys: ["m"],
        label: "try again",
        help: "go back to the mistake",
        run: playAgain,
      },
    outcome &&
      !online?.tournament &&
      !isFollowing && {
        keys: ["m"],
        label: online?.wantsRematch
          ? "cancel rematch"
          : frame.people.length > 0
            ? exercise
              ? "try again"
              : "rematch"
            : "watch the rematch",
        run: playAgain,
      },
    !pause && hintKey,
    computerKey(table, frame, offerLevels),
    {
      keys: RULES_KEYS,
      label: "rules",
      place: outcome && "help",
      run: () => shell.open(<Rules game={game} config={config} />),
    },
    ...(online?.isWaiting ? [] : (outcome ? keysAfterMatch : keysInPlay)(shell, context)),
    online &&
      !online.isWaiting && {
        keys: ["@"],
        label: "link",
        help: "show the link, for others to watch",
        run: () => shell.open(<Invitation table={table} advice={advice} />),
      },
  ]);

  return (
    <Page
      title={game.title}
      subtitle={online?.isWaiting ? "with a friend" : (exercise?.title ?? describePlayers(players))}
      note={tournament?.progress ?? noteOn(frame)}
      status={tournament && outcome ? "Back to the tournament in a moment." : statusOf(frame, clock, offer)}
      leave={
        tournament
          ? { label: "standings", run: tournament.leave }
          : { label: shell.stack.length > 1 ? "leave" : "quit", run: leave }
      }
    >
      {online?.isWaiting ? (
        <WaitingRoom game={game} frame={frame} advice={advice} />
      ) : (
        <Board frame={frame} table={table} hint={hint} pause={pause} />
      )}
      <Remark frame={frame} />
      <Ending game={game} frame={frame} />
      {handOver !== undefined && !showsNoSecrets?.(config) && (
        <HandOver table={table} frame={frame} name={at(players, handOver).name} />
      )}
      {levels && online?.isWaiting && <Pick {...levels} close={() => offerLevels(undefined)} />}
      {question && <Confirm {...question} close={() => ask(undefined)} />}
    </Page>
  );
}
