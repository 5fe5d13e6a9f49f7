import { type ReactNode, useState } from "react";
import { HINT_WARNING, isEndless, isPlaying, offersHints } from "../../client/abilities.ts";
import type { Frame } from "../../client/table.ts";
import { at } from "../../core/lists.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { Controls } from "../games/game-screen.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { RulesOf } from "./rules-of.tsx";

interface ToolsProps extends Pick<Controls<GameTypes>, "table" | "showRefusal"> {
  readonly frame: Frame;
  onHint(): void;
  readonly onRetry?: () => void;
}

type ToolDialog = "rules" | "resign" | "hint";

export function Tools({ table, frame, showRefusal, onHint, onRetry }: ToolsProps): ReactNode {
  const { game } = table;
  const { seat, outcome } = frame;
  // A question is for the person who asked, and lapses when the turn passes to another or the match ends.
  const asker = `${seat} ${outcome?.reason}`;
  const [opened, setOpened] = useState<{ dialog: ToolDialog | undefined; asker: string }>();
  const dialog = opened?.dialog === "rules" || opened?.asker === asker ? opened.dialog : undefined;
  const setDialog = (next: ToolDialog | undefined): void => setOpened({ dialog: next, asker });
  if (opened?.dialog && !dialog) setDialog(undefined);
  const isInMatch = isPlaying({ game, frame });
  const close = (): void => setDialog(undefined);
  return (
    <>
      {isInMatch && offersHints(table) && (
        <Button
          icon="hint"
          shortcut="h"
          isDisabled={!frame.isMyTurn}
          onPress={() => (frame.isPractice ? onHint() : setDialog("hint"))}
        >
          Hint
        </Button>
      )}
      <Button icon="rules" shortcut="?" onPress={() => setDialog("rules")}>
        Rules
      </Button>
      {onRetry && !outcome && (
        <Button icon="undo" shortcut="r" isDisabled={!frame.exercise?.hasMoved} onPress={onRetry}>
          Again
        </Button>
      )}
      {isInMatch &&
        !onRetry &&
        (isEndless(table) ? (
          <Button icon="flag" onPress={() => table.close()}>
            Finish
          </Button>
        ) : (
          seat !== null && (
            <Button icon="flag" onPress={() => setDialog("resign")}>
              Resign
            </Button>
          )
        ))}
      {dialog === "rules" && (
        <Dialog title={`Rules of ${game.title}`} onClose={close}>
          <RulesOf game={game} config={frame.config} />
        </Dialog>
      )}
      {dialog === "hint" && (
        <Confirm title="Take a hint?" yes="Yes, show it" onYes={onHint} onClose={close}>
          {HINT_WARNING}
        </Confirm>
      )}
      {dialog === "resign" && seat !== null && (
        <Confirm
          title="Resign this match?"
          yes="Yes, resign"
          onYes={() => showRefusal(table.resign())}
          onClose={close}
        >
          {frame.exercise
            ? "This try ends with no score."
            : `It counts as a loss for ${at(frame.players, seat).name}.`}{" "}
          {!frame.online?.clockMs && "To take a break instead, just leave: the match is kept."}
        </Confirm>
      )}
    </>
  );
}
