/** A match in play, which is the same for every game and for every kind of table. */
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { describePlayer, describeSeries, describeTurn } from "../../client/narration.ts";
import { resumeTable } from "../../client/open-table.ts";
import type { PlayOptions } from "../../client/setup.ts";
import type { Frame, Table } from "../../client/table.ts";
import { useFrame } from "../../client/use-frame.ts";
import { at, sum } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { fingerprint } from "../../core/seal.ts";
import { screenOf } from "../games/index.ts";
import { useKeys, useStage } from "../hooks.ts";
import { wrap } from "../io/text.ts";
import { Popup } from "../parts/canvas.tsx";
import { Confirm, type Question } from "../parts/confirm.tsx";
import { Ending, latestEvents } from "../parts/log.tsx";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { accent, faint, good, plain, strong, wary } from "../theme.ts";
import { keysAfterwards, keysInPlay, useHint } from "./play-keys.tsx";
import { RULES_KEYS, Rules } from "./rules.tsx";

/** A table is saved after its frame has been painted, and once for keys that came together. */
export const SAVING = { autosave: false };

/** The screen for a table that has just been opened. From here on, stopping the program saves it. */
export function playAt(shell: Shell, table: Table): ReactElement {
  shell.tables.add(table);
  return <Play table={table} />;
}

export async function playSaved(shell: Shell, id: string, changes: PlayOptions = {}): Promise<ReactElement> {
  return playAt(shell, unwrap(await resumeTable(shell.device, id, SAVING, changes)));
}

async function rematch(shell: Shell, table: Table): Promise<void> {
  const next = await table.rematch();
  await shell.leave(table);
  shell.replace(playAt(shell, next));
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

function statusOf(frame: Frame): string {
  if (frame.outcome) return "Press m for a rematch, or v to see what you could do better.";
  return (frame.isMyTurn ? good : plain)(describeTurn(frame));
}

function Play({ table }: { table: Table }): ReactNode {
  const { shell } = useStage();
  const frame = useFrame(table);
  const { game } = table;
  const { config, handOver, outcome, players } = frame;
  const { Board, isEndless, showsNoSecrets } = screenOf(game);
  const [question, ask] = useState<Question>();
  const seated = { table, frame, ask };
  const { hint, key: hintKey } = useHint(seated);
  const needsHandOver = handOver !== undefined && !showsNoSecrets?.(config);

  useEffect(() => {
    if (frame === table.frame) void shell.display.paint().then(() => table.save());
  }, [shell, table, frame]);
  useLayoutEffect(() => {
    if (handOver !== undefined && !needsHandOver) table.takeSeat();
  });
  // An endless game that has filled one match goes on in the next without a word.
  const isFull = outcome?.reason === "rules" && isEndless?.(config);
  useLayoutEffect(() => {
    if (isFull) shell.keyboard.hold(rematch(shell, table));
  }, [shell, table, isFull]);

  useKeys([
    outcome && { keys: ["m"], label: "rematch", run: () => rematch(shell, table) },
    hintKey,
    {
      keys: RULES_KEYS,
      label: "rules",
      place: outcome && "help",
      run: () => shell.open(<Rules game={game} config={config} />),
    },
    ...(outcome ? keysAfterwards : keysInPlay)(shell, seated),
  ]);
  const leave = async (): Promise<void> => {
    await shell.leave(table);
    shell.back();
    if (table.savedAs && !table.frame.outcome)
      shell.say("Saved. Continue picks the match up where you left it.", accent);
  };

  return (
    <Page
      title={game.title}
      subtitle={players.map(describePlayer).join(" v ")}
      note={noteOn(frame)}
      status={statusOf(frame)}
      leave={{ label: shell.stack.length > 1 ? "leave" : "quit", run: leave }}
    >
      <Board frame={frame} table={table} hint={hint} />
      <Ending game={game} frame={frame} />
      {needsHandOver && <HandOver table={table} frame={frame} name={at(players, handOver).name} />}
      {question && <Confirm {...question} close={() => ask(undefined)} />}
    </Page>
  );
}
