/** A match in play, which is the same for every game and for every kind of table. */

import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { isFull } from "../../client/abilities.ts";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { resumeTable } from "../../client/local/open-table.ts";
import type { PlayOptions } from "../../client/setup/setup.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describePlayers, describeSeries, describeTurn } from "../../client/wording/match.ts";
import { describeOnline, describeTrouble } from "../../client/wording/online.ts";
import { at, sum } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { fingerprint } from "../../core/seal.ts";
import type { Session } from "../../hosting/session.ts";
import { screenOf } from "../games/index.ts";
import { useKeys, useStage } from "../hooks.ts";
import { wrap } from "../io/text.ts";
import { Popup } from "../parts/canvas.tsx";
import { Confirm, type Question } from "../parts/confirm.tsx";
import { Ending, latestEvents } from "../parts/log.tsx";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { accent, bad, faint, good, plain, strong, wary } from "../theme.ts";
import { Invitation, useClock, WaitingRoom } from "./online.tsx";
import { keysAfterwards, keysInPlay, useHint } from "./play-keys.tsx";
import { RULES_KEYS, Rules } from "./rules.tsx";

/** A table is saved after its frame has been painted, and once for keys that came together. */
export const SAVING = { autosave: false };

/** The screen for a table that has just been opened. From here on, stopping the program saves it. */
export function playAt(shell: Shell, table: Table, session?: Session): ReactElement {
  shell.keep(table, session?.leave);
  return <Play table={table} session={session} />;
}

export async function playSaved(shell: Shell, id: string, changes: PlayOptions = {}): Promise<ReactElement> {
  return playAt(shell, unwrap(await resumeTable(shell.device, id, SAVING, changes)));
}

/** Online, the others may take any time to accept. Whatever has been opened meanwhile gives way when they do. */
async function rematch(shell: Shell, table: Table, session?: Session): Promise<void> {
  const depth = shell.stack.length;
  const next = await table.rematch();
  if (!shell.release(table)) return next.close();
  shell.replace(playAt(shell, next, session), depth);
}

/** Its key is not the one that fires, so that a press too many shows nobody's fleet. */
function HandOver({ table, frame, name }: { table: Table; frame: Frame; name: string }): ReactNode {
  useKeys([{ keys: ["y"], label: `I am ${name}`, run: () => table.takeSeat() }], "game");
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
    frame.isPractice && wary("practice"),
    seal && faint(`seal ${fingerprint(seal.sha256)}`),
  ]
    .filter(Boolean)
    .join("  ");
}

function statusOf(frame: Frame, clock: string): string {
  const online = describeOnline(frame);
  if (frame.online?.isWaiting) return online;
  if (describeTrouble(frame)) return bad(online);
  if (frame.outcome)
    return online ? wary(online) : "Press m for a rematch, or v to see what you could do better.";
  return [(frame.isMyTurn ? good : plain)(describeTurn(frame)), clock, online && wary(online)]
    .filter(Boolean)
    .join("  ");
}

/** What happens at a table without a key: saving, passing the keyboard openly, and going on for ever. */
function useHousekeeping(table: Table, frame: Frame): void {
  const { shell } = useStage();
  const { showsNoSecrets } = screenOf(table.game);
  useEffect(() => {
    if (frame === table.frame) void shell.display.paint().then(() => table.save());
  }, [shell, table, frame]);
  useLayoutEffect(() => {
    if (frame.handOver !== undefined && showsNoSecrets?.(frame.config)) table.takeSeat();
  });
  const goesOn = isFull(table);
  useLayoutEffect(() => {
    if (goesOn) shell.keyboard.hold(rematch(shell, table));
  }, [shell, table, goesOn]);
}

function Play({ table, session }: { table: Table; session?: Session }): ReactNode {
  const { shell } = useStage();
  const frame = useFrame(table);
  const { game } = table;
  const { config, handOver, outcome, players, online } = frame;
  const { Board, showsNoSecrets } = screenOf(game);
  const advice = session?.advice ?? [];
  const [question, ask] = useState<Question>();
  const [hasAsked, setAsked] = useState(false);
  const seated = { table, frame, ask };
  const { hint, key: hintKey } = useHint(seated);
  const clock = useClock(frame);
  useHousekeeping(table, frame);

  const playAgain = async (): Promise<void> => {
    setAsked(true);
    const begun = rematch(shell, table, session);
    if (!online) await begun;
  };
  const leave = async (): Promise<void> => {
    const wayBack = await shell.leave(table);
    shell.back();
    shell.say(wayBack && !online ? "Saved. Continue picks the match up where you left it." : wayBack, accent);
  };
  useKeys([
    outcome &&
      !(online && hasAsked) && {
        keys: ["m"],
        label: frame.people.length > 0 ? "rematch" : "watch the rematch",
        run: playAgain,
      },
    hintKey,
    {
      keys: RULES_KEYS,
      label: "rules",
      place: outcome && "help",
      run: () => shell.open(<Rules game={game} config={config} />),
    },
    ...(online?.isWaiting ? [] : (outcome ? keysAfterwards : keysInPlay)(shell, seated)),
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
      subtitle={online?.isWaiting ? "with a friend" : describePlayers(players)}
      note={noteOn(frame)}
      status={statusOf(frame, clock)}
      leave={{ label: shell.stack.length > 1 ? "leave" : "quit", run: leave }}
    >
      {online?.isWaiting ? (
        <WaitingRoom game={game} frame={frame} advice={advice} />
      ) : (
        <Board frame={frame} table={table} hint={hint} />
      )}
      <Ending game={game} frame={frame} />
      {handOver !== undefined && !showsNoSecrets?.(config) && (
        <HandOver table={table} frame={frame} name={at(players, handOver).name} />
      )}
      {question && <Confirm {...question} close={() => ask(undefined)} />}
    </Page>
  );
}
