/** The cover and the preview of a game that has none of its own. */
import { type ReactNode, useMemo } from "react";
import { positionOf } from "../../../client/games/position.ts";
import type { Game } from "../../../core/game.ts";
import { makeHeader } from "../../../core/header.ts";
import { range } from "../../../core/lists.ts";
import { Match } from "../../../core/match.ts";
import type { Picture } from "../../../core/picture.ts";
import { pick, pickBest, seededRandom } from "../../../core/random.ts";
import { PictureBoard } from "./picture-board.tsx";

const COVER_MOVES = 11;
const LONGEST_WORD = 9;

/** The fullest position in some moves of random play, as the first seat sees it. */
function fullestPicture(game: Game, config: unknown, moves: number): Picture | undefined {
  const players = range(game.seats.min).map((seat) => ({ name: `Player ${seat + 1}` }));
  const header = makeHeader(game, { config, players });
  if (!header.ok || !game.draw) return undefined;
  const random = seededRandom(game.id);
  const match = new Match(game, header.value).dealWith(random);
  const pictures = range(moves + 1).map(() => {
    const { picture } = positionOf(game, { ...header.value, seat: 0, view: match.view(0), isMyTurn: false });
    for (const seat of match.toMove.slice(0, 1))
      match.play(seat, pick(random, game.rules.legal(match.situation(seat)) ?? [""]));
    return picture;
  });
  const fullest = pickBest(random, pictures, ({ rows }) => rows.flat().filter((cell) => cell?.mark).length);
  return fullest.rows.length > 0 ? fullest : undefined;
}

/** The title on tiles, a word to a row. */
function titleTiles({ title }: Game): Picture {
  const words = title.toUpperCase().split(/\s+/).slice(0, 3);
  return {
    rows: words.map((word) => [...word].slice(0, LONGEST_WORD).map((mark, seat) => ({ mark, seat }))),
  };
}

export function Cover({ game }: { readonly game: Game }): ReactNode {
  const picture = useMemo(() => fullestPicture(game, {}, COVER_MOVES) ?? titleTiles(game), [game]);
  return (
    <div className="cover generic" aria-hidden="true">
      <PictureBoard picture={{ rows: picture.rows }} label="" />
    </div>
  );
}

export function Preview({ game, config }: { readonly game: Game; readonly config: unknown }): ReactNode {
  const picture = useMemo(() => fullestPicture(game, config, 0) ?? titleTiles(game), [game, config]);
  return (
    <div className="generic still" aria-hidden="true">
      <PictureBoard picture={picture} label="" />
    </div>
  );
}
