import { type ReactNode, useMemo, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { usePause } from "../../client/hooks/use-pause.ts";
import type { Frame, Table } from "../../client/table.ts";
import { describeHint, describeMatch } from "../../client/wording/match.ts";
import type { Hint } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { Controls } from "../games/game-screen.ts";
import { gameScreenOf } from "../games/index.ts";
import { SoundSwitch } from "../sound/switch.tsx";
import { useSound } from "../sound/use-sound.ts";
import { announce } from "../ui/announcer.tsx";
import { whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Ending, MatchLeaderboard } from "./ending.tsx";
import { HandOver } from "./hand-over.tsx";
import { Keys } from "./keys.tsx";
import { Log } from "./log.tsx";
import { Seals } from "./seals.tsx";
import { type Exit, Stage } from "./stage.tsx";
import { Status } from "./status.tsx";
import { Tools } from "./tools.tsx";
import { useNarration } from "./use-narration.ts";

interface MatchScreenProps {
  readonly table: Table;
  /** Drawn above the status line. */
  readonly banner?: ReactNode;
  /** The button that asks for a rematch. */
  readonly rematch: ReactNode;
  readonly exit?: Exit;
  /** For a match inside another page: the button that leads back to it. No link then leads anywhere else. */
  readonly back?: ReactNode;
  /** For a mistake that is being tried again: goes back to its position. */
  readonly onRetry?: () => void;
}

/** A value that holds only for the turn in which it was set. */
function useForTurn<Value>(table: Table, frame: Frame): [Value | undefined, (value?: Value) => void] {
  const turnOf = ({ step, seat, outcome }: Frame): string => `${step} ${seat} ${outcome?.reason}`;
  const [kept, keep] = useState<{ turn: string; value?: Value }>();
  return [
    kept?.turn === turnOf(frame) ? kept.value : undefined,
    (value) => keep({ turn: turnOf(table.frame), value }),
  ];
}

function Play({ table, banner, rematch, exit, back, onRetry }: MatchScreenProps): ReactNode {
  const { game } = table;
  const { MatchView, keys, warningOf } = gameScreenOf(game);
  const frame = useFrame(table);
  const { outcome, handOver, isPractice, exercise } = frame;
  const [refusal, setRefusal] = useForTurn<string>(table, frame);
  const [hint, setHint] = useForTurn<Hint>(table, frame);
  const pause = usePause(game, frame);
  const pausedAt = pause?.events;
  // During a pause, nothing that has happened since is told, and it is nobody's turn.
  const told = useMemo(
    () =>
      pausedAt === undefined
        ? frame
        : { ...frame, history: frame.history.slice(0, pausedAt), isMyTurn: false },
    [frame, pausedAt],
  );
  const warning = pause ? undefined : warningOf?.(frame);
  useNarration(game, told, warning);
  useSound(table);

  const showRefusal: Controls<GameTypes>["showRefusal"] = async (action) => {
    const result = await action;
    setRefusal(result.ok ? undefined : result.message);
    if (!result.ok) announce(result.message);
  };
  const askForHint = async (): Promise<void> => {
    const given = await table.hint();
    showRefusal(given);
    if (!given.ok) return;
    setHint(given.value);
    announce(describeHint(game, frame, given.value));
  };

  const practice = isPractice && "practice";
  // A phone cuts the line short, and practice must not pass for the try that counts.
  const subtitle = exercise?.tally
    ? [exercise.tally, practice, exercise.title]
    : [exercise?.title ?? describeMatch(game, frame), practice];
  return (
    <Stage
      title={game.title}
      subtitle={subtitle.filter(Boolean).join(" · ")}
      game={game.id}
      isPlaying={!outcome}
      exit={exit}
      back={back}
      tools={
        <Tools table={table} frame={told} showRefusal={showRefusal} onHint={askForHint} onRetry={onRetry} />
      }
      news={
        <>
          {banner}
          {outcome ? (
            <Ending table={table} frame={frame} rematch={rematch} hasLinks={!back} />
          ) : (
            // The view tells the event of a pause, and the status line what led to it.
            <Status
              frame={pause ? { ...frame, history: told.history.slice(0, -1) } : frame}
              {...{ game, refusal, hint, warning }}
            />
          )}
        </>
      }
      side={
        <>
          {outcome && !exercise && <MatchLeaderboard table={table} frame={frame} />}
          <SoundSwitch />
          <Seals frame={frame} />
          <Log game={game} frame={told} />
          <Keys keys={keys} />
        </>
      }
    >
      {handOver !== undefined && (
        <HandOver key={handOver} table={table} name={at(frame.players, handOver).name} />
      )}
      <MatchView frame={frame} controls={{ table, hint, pause, showRefusal }} />
    </Stage>
  );
}

/** A local or online match of any game. It waits for the game's view to load, so that keys work at once. */
export function MatchScreen(props: MatchScreenProps): ReactNode {
  return whenReady(useLoad(gameScreenOf(props.table.game).MatchView.fetch), () => <Play {...props} />);
}
