import { type ReactNode, useMemo } from "react";
import { replayActions } from "../../client/actions/record.ts";
import { describeBotNotes, describeStepAndMover, hasBotNotes } from "../../client/history/replay.ts";
import { useReplay } from "../../client/hooks/use-replay.ts";
import type { Frame } from "../../client/table.ts";
import { describePlayers } from "../../client/wording/match.ts";
import type { Match } from "../../core/match.ts";
import { screenOf } from "../games/index.ts";
import { useKeys } from "../hooks.ts";
import { useActions } from "../parts/actions.tsx";
import { FRAME, Panel } from "../parts/canvas.tsx";
import { Ending } from "../parts/log.tsx";
import { Page } from "../parts/page.tsx";

const JUMP_STEPS = 10;
const NOTE_LINES = 2;

/** Its height is fixed, so that the board does not jump from step to step. */
function BotNotes({ frame }: { frame: Frame }): ReactNode {
  const lines = describeBotNotes(frame);
  return (
    <Panel
      title="Standard error"
      note={
        lines.length > NOTE_LINES
          ? `last ${NOTE_LINES} of ${lines.length} lines; --plain shows all`
          : undefined
      }
      height={NOTE_LINES + FRAME.height}
      draw={() => lines.slice(-NOTE_LINES)}
    />
  );
}

/** Steps through a match in both directions, on the screen that it was played on. */
export function Replay({ match, id, step }: { match: Match; id?: string; step?: number }): ReactNode {
  const actions = useActions(replayActions(match, id));
  const { game, header, outcome } = match;
  const { Board } = screenOf(game);
  const { frame, place, last, isPlaying, goTo, toggle } = useReplay(match, step);
  const showsNotes = useMemo(() => hasBotNotes(match), [match]);
  useKeys([
    {
      keys: ["left", "h", "backspace"],
      shown: "←→",
      label: "step",
      help: "a step back or on",
      run: () => goTo(place - 1),
    },
    { keys: ["right", "l", "enter"], run: () => goTo(place + 1) },
    {
      keys: ["up", "k", "pageup"],
      shown: "↑↓",
      label: `${JUMP_STEPS} steps`,
      run: () => goTo(place - JUMP_STEPS),
    },
    { keys: ["down", "j", "pagedown"], run: () => goTo(place + JUMP_STEPS) },
    { keys: [" "], label: isPlaying ? "pause" : "play", run: toggle },
    { keys: ["home"], label: "the start", place: "help", run: () => goTo(0) },
    { keys: ["end"], label: "the end", place: "help", run: () => goTo(last) },
    ...actions.keys,
  ]);
  const caveat = outcome ? "" : ". Unfinished, so only what is public is shown.";
  return (
    <Page
      title={game.title}
      subtitle={describePlayers(header.players)}
      note="replay"
      status={describeStepAndMover(frame, match) + caveat}
    >
      <Board frame={frame} />
      {showsNotes && <BotNotes frame={frame} />}
      <Ending game={game} frame={frame} />
      {actions.popup}
    </Page>
  );
}
