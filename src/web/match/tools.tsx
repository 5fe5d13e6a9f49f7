import { type ReactNode, useState } from "react";
import type { Frame, Table } from "../../client/table.ts";
import { isPerson } from "../../core/protocol.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { Hands } from "../games/face.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { RulesOf } from "./rules-of.tsx";

interface ToolsProps extends Pick<Hands<GameTypes>, "table" | "tell"> {
  readonly frame: Frame;
  onHint(): void;
}

/** Whether leaving ends the match with a result. Only the rules can say, and they need no secrets to. */
function isEndless({ game, frame }: Table): boolean {
  return game.rules.standings?.(game.rules.start(frame.config, frame.players.length)) !== undefined;
}

export function Tools({ table, frame, tell, onHint }: ToolsProps): ReactNode {
  const [dialog, setDialog] = useState<"rules" | "resign">();
  const { game } = table;
  const isPlaying = !frame.outcome && frame.people.length > 0;
  const close = (): void => setDialog(undefined);
  return (
    <>
      {isPlaying && game.hint && !frame.players.every(isPerson) && !frame.online && (
        <Button
          icon="hint"
          shortcut="h"
          title="The match then counts as practice"
          isOff={!frame.isMyTurn}
          onPress={onHint}
        >
          Hint
        </Button>
      )}
      <Button icon="rules" shortcut="?" onPress={() => setDialog("rules")}>
        Rules
      </Button>
      {isPlaying &&
        (!frame.online && isEndless(table) ? (
          <Button icon="flag" onPress={() => table.close()}>
            Finish
          </Button>
        ) : (
          <Button icon="flag" onPress={() => setDialog("resign")}>
            Resign
          </Button>
        ))}
      {dialog === "rules" && (
        <Dialog title={`Rules of ${game.title}`} onClose={close}>
          <RulesOf game={game} config={frame.config} />
        </Dialog>
      )}
      {dialog === "resign" && (
        <Dialog
          title="Resign this match?"
          onClose={(answer) => {
            close();
            if (answer === "resign") tell(table.resign());
          }}
        >
          <p>
            It counts as a loss.{" "}
            {!frame.online?.clockMs && "To take a break instead, just leave: the match is kept."}
          </p>
          <form method="dialog" className="row">
            <button type="submit">Play on</button>
            <button type="submit" className="primary" value="resign">
              Yes, resign
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
