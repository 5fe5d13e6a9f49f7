import type { ReactNode } from "react";
import type { Action } from "../../client/actions/action.ts";
import { type MatchHost, useForTurn, useMatch } from "../../client/hooks/use-match.ts";
import type { Table } from "../../client/table.ts";
import { describeHint, describeMatch } from "../../client/wording/match.ts";
import { withShortNames } from "../../client/wording/short-names.ts";
import { at } from "../../core/lists.ts";
import type { GameTypes } from "../../core/rules.ts";
import { Actions } from "../actions/actions.tsx";
import { device } from "../device/device.ts";
import type { Controls } from "../games/game-screen.ts";
import { gameScreenOf } from "../games/index.ts";
import { go, href } from "../routes.ts";
import { SoundSwitch } from "../sound/switch.tsx";
import { useSound } from "../sound/use-sound.ts";
import { announce } from "../ui/announcer.tsx";
import { whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { useNoFling } from "../ui/use-no-fling.ts";
import { Ending, MatchLeaderboard } from "./ending.tsx";
import { HandOver } from "./hand-over.tsx";
import { Keys } from "./keys.tsx";
import { Log } from "./log.tsx";
import { Seals } from "./seals.tsx";
import { type Exit, Stage } from "./stage.tsx";
import { Status } from "./status.tsx";
import { useNarration } from "./use-narration.ts";

interface MatchScreenProps extends Pick<MatchHost, "openRematch"> {
  readonly table: Table;
  /** What the match is part of, such as a tournament's round. */
  readonly occasion?: string;
  /** Drawn above the status line. */
  readonly banner?: ReactNode;
  /** At the result: the way on to the page that the match belongs to. */
  readonly onward?: ReactNode;
  readonly exit?: Exit;
  /** For a match inside another page: the button that leads back to it. No link then leads anywhere else. */
  readonly back?: ReactNode;
}

function Play({ table, occasion, banner, onward, exit, back, openRematch }: MatchScreenProps): ReactNode {
  const { game } = table;
  const { MatchView, keys, warningOf } = gameScreenOf(game);
  const [refusal, setRefusal] = useForTurn<string>(table);
  const { frame, told, pause, hint, actions } = useMatch(device, table, {
    openRematch,
    mustStay: back !== undefined,
    leave: () => go(href("")),
    showHint(given) {
      setRefusal(undefined);
      announce(describeHint(game, table.frame, given));
    },
  });
  const { outcome, handOver, isPractice, exercise } = frame;
  // The links to the record need the id that it is saved under.
  useLoad(async () => outcome && table.save(), outcome !== undefined);
  const isTool = ({ look }: Action): boolean => !outcome || look === "aside";
  const warning = pause ? undefined : warningOf?.(frame);
  useNarration(game, told, warning);
  useSound(table);
  useNoFling();

  const showRefusal: Controls<GameTypes>["showRefusal"] = async (action) => {
    const result = await action;
    setRefusal(result.ok ? undefined : result.message);
    if (!result.ok) announce(result.message);
  };

  const shown = { ...frame, players: withShortNames(frame.players) };
  const practice = isPractice && "practice";
  // A phone cuts the line short, and practice must not pass for the try that counts.
  const subtitle = exercise?.tally
    ? [exercise.tally, practice, exercise.title]
    : [occasion, exercise?.title ?? describeMatch(game, frame), practice];
  return (
    <Stage
      title={game.title}
      subtitle={subtitle.filter(Boolean).join(" · ")}
      game={game.id}
      isPlaying={!outcome}
      exit={exit}
      back={back}
      tools={<Actions of={actions.filter(isTool)} />}
      news={
        <>
          {banner}
          {outcome ? (
            <Ending table={table} frame={frame}>
              {onward}
              <Actions of={actions.filter((action) => !isTool(action))} />
            </Ending>
          ) : (
            // The view tells the event of a pause, and the status line what led to it.
            <Status
              frame={pause ? { ...shown, history: told.history.slice(0, -1) } : shown}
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
        <HandOver key={handOver} table={table} name={at(shown.players, handOver).name} />
      )}
      <MatchView frame={shown} controls={{ table, hint, pause, showRefusal }} />
    </Stage>
  );
}

/** A local or online match of any game. It waits for the game's view to load, so that keys work at once. */
export function MatchScreen(props: MatchScreenProps): ReactNode {
  return whenReady(useLoad(gameScreenOf(props.table.game).MatchView.fetch), () => <Play {...props} />);
}
