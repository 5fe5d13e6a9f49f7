/** A match in play, which is the same for every game and for every kind of table. */

import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import type { Action } from "../../client/actions/action.ts";
import { useMatch } from "../../client/hooks/use-match.ts";
import { resumeTable } from "../../client/local/open-table.ts";
import type { PlayOptions } from "../../client/setup/setup.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describeHint, describePlayers, describeSeries, describeTurn } from "../../client/wording/match.ts";
import { describeOnline, describeTrouble } from "../../client/wording/online.ts";
import { at, sum } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { fingerprint } from "../../core/seal.ts";
import type { Session } from "../../hosting/session.ts";
import { wrap } from "../../terminal/text.ts";
import { screenOf } from "../games/index.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { useActions } from "../parts/actions.tsx";
import { Popup } from "../parts/canvas.tsx";
import { Ending, latestEvents, Remark } from "../parts/log.tsx";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { accent, bad, caution, faint, good, plain, strong } from "../theme.ts";
import { useClock, WaitingRoom } from "./online.tsx";
import { LiveSeals } from "./seals.tsx";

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

function statusOf(frame: Frame, clock: string, actions: readonly Action[]): string {
  const noted = actions.find(({ note }) => note);
  if (noted) return `${noted.note} Press ${noted.keys[0]}.`;
  const online = describeOnline(frame);
  if (frame.online?.isWaiting) return online;
  if (describeTrouble(frame)) return bad(online);
  if (frame.outcome && frame.online?.tournament) return "";
  if (frame.outcome && frame.exercise?.kind === "daily")
    return "Press v to see what you could do better, or q to go back.";
  const review = actions.some(({ id }) => id === "review") ? ", or v to see what you could do better" : "";
  if (frame.outcome) return online ? caution(online) : `Press m for a rematch${review}.`;
  return [(frame.isMyTurn ? good : plain)(describeTurn(frame)), clock, online && caution(online)]
    .filter(Boolean)
    .join("  ");
}

/** Saves after each frame, and skips the hand-over if nothing is secret. */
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
}

interface PlayProps {
  readonly table: Table;
  readonly session?: Session;
  /** For a match that a tournament's screen has opened, and closes. */
  readonly tournament?: { readonly progress: string; readonly absence: string; leave(): void };
}

export function Play({ table, session, tournament }: PlayProps): ReactNode {
  const { shell } = useScreen();
  const { game } = table;
  const { Board, showsNoSecrets, applyHint } = screenOf(game);
  const advice = session?.advice ?? [];
  const [depth] = useState(shell.stack.length);
  const leave = async (): Promise<void> => {
    const resumeTip = await shell.leave(table);
    shell.back();
    if (resumeTip)
      shell.notify(online ? resumeTip : "Saved. Continue picks the match up where you left it.", accent);
  };
  // Online, it replaces any screens that were opened during the wait for the others.
  const rematch = async (level?: string): Promise<void> => {
    const next = await table.rematch(level);
    if (!shell.untrack(table)) return next.close();
    shell.replace(playTable(shell, next, session), depth);
  };
  const { frame, pause, hint, actions } = useMatch(shell.device, table, {
    advice,
    leave,
    openRematch(level) {
      const opening = rematch(level);
      if (!table.frame.online) shell.keyboard.waitFor(opening);
      return opening;
    },
    showHint(given) {
      applyHint?.(table, given);
      shell.notify(describeHint(game, table.frame, given), accent);
    },
  });
  const { config, handOver, outcome, players, online, exercise, seals } = frame;
  const { keys, popup } = useActions(actions);
  const clock = useClock(frame);
  useTableEffects(table, frame);
  const hasSeals = !outcome && seals !== undefined && seals.closed.length + seals.opened.length > 0;
  const showSeals = (): void => shell.open(<LiveSeals frame={frame} />);
  useKeys([
    ...keys,
    hasSeals && { keys: ["#"], label: "seals", help: "the computer's sealed moves", run: showSeals },
  ]);

  return (
    <Page
      title={game.title}
      subtitle={online?.isWaiting ? "with a friend" : (exercise?.title ?? describePlayers(players))}
      note={tournament?.progress ?? noteOn(frame)}
      status={
        tournament?.absence
          ? caution(tournament.absence)
          : tournament && outcome
            ? "Back to the tournament in a moment."
            : statusOf(frame, clock, actions)
      }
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
      {popup}
    </Page>
  );
}
