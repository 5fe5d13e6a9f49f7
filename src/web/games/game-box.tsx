import type { ReactNode } from "react";
import type { Game } from "../../core/game.ts";
import { gameScreenOf } from "./index.ts";

/** A game's card in a list of `.boxes`: its cover, its title, and whatever the page has to say about it. */
export function GameBox({
  game,
  children,
}: {
  readonly game: Game;
  readonly children: ReactNode;
}): ReactNode {
  const { Cover } = gameScreenOf(game);
  return (
    <li className="card box" data-game={game.id}>
      <Cover />
      <div className="box-label">
        <h2>{game.title}</h2>
        {children}
      </div>
    </li>
  );
}
