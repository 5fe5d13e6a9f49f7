import type { FunctionComponent } from "react";
import type { Game } from "../../../core/game.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { type Deferred, deferred } from "../../ui/deferred.tsx";
import type { GameScreen, MatchViewProps } from "../game-screen.ts";

/** The screen of a game that has none of its own. All its parts load on demand. */
export function genericScreen(game: Game): GameScreen {
  const part = <Props extends object>(
    load: () => Promise<FunctionComponent<Props & { game: Game }>>,
  ): Deferred<Props> =>
    deferred(async () => {
      const Part = await load();
      return (props) => <Part {...props} game={game} />;
    });
  return {
    Cover: part<object>(async () => (await import("./stills.tsx")).Cover),
    Preview: part<{ config: unknown }>(async () => (await import("./stills.tsx")).Preview),
    MatchView: part<MatchViewProps<GameTypes>>(async () => (await import("./match-view.tsx")).MatchView),
    keys: game.draw
      ? [
          ["Arrows", "Move over the board"],
          ["Enter", "Play there"],
        ]
      : [["Tab", "To the next move"]],
  };
}
