import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { labelOf, positionOf } from "../../../client/games/position.ts";
import type { Game } from "../../../core/game.ts";
import type { Cell } from "../../../core/picture.ts";
import type { Result } from "../../../core/result.ts";
import type { GameTypes } from "../../../core/rules.ts";
import { Button } from "../../ui/button.tsx";
import { focusIfLost } from "../../ui/focus.ts";
import { keyed } from "../../ui/keyed.ts";
import { Lines } from "../../ui/lines.tsx";
import type { MatchViewProps } from "../game-screen.ts";
import { PictureBoard, seatColour } from "./picture-board.tsx";

/** With more moves than this, they are typed. */
const MOST_BUTTONS = 64;
const MOST_SUGGESTIONS = 1000;

type Play = (move: string) => Promise<Result>;

function TypedMove({ moves, play }: { readonly moves: readonly string[]; readonly play: Play }): ReactNode {
  const [text, setText] = useState("");
  return (
    <form
      className="typed-move"
      onSubmit={async (event) => {
        event.preventDefault();
        if ((await play(text)).ok) setText("");
      }}
    >
      <input
        aria-label="Your move"
        placeholder="Your move"
        list="legal-moves"
        autoCapitalize="off"
        autoComplete="off"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id="legal-moves">
        {moves.slice(0, MOST_SUGGESTIONS).map((move) => (
          <option key={move} value={move} />
        ))}
      </datalist>
      <button type="submit" className="primary">
        Play
      </button>
    </form>
  );
}

export function MatchView({
  game,
  frame,
  controls,
}: MatchViewProps<GameTypes> & { readonly game: Game }): ReactNode {
  const { picture, data, legal, others } = positionOf(game, frame);
  const moves = useRef<HTMLFieldSetElement>(null);
  const names = frame.players.map(({ name }) => name);
  const hinted = controls?.hint?.move;
  const play: Play = (move) => {
    const played = controls?.table.move(move) as Promise<Result>;
    controls?.showRefusal(played);
    return played;
  };
  const pick = ({ move }: Cell): void => void (move !== undefined && play(move));
  useLayoutEffect(() => focusIfLost(moves.current?.querySelector("button, input") ?? null));
  return (
    <>
      <div className={`stage-main generic ${picture.rows.length > 0 ? "" : "as-text"}`}>
        {picture.rows.length > 0 ? (
          <PictureBoard
            picture={picture}
            label="Board"
            names={names}
            hinted={hinted}
            onPick={controls && pick}
          />
        ) : (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus
          <section className="card view-data" aria-label="Position" tabIndex={0}>
            <pre>{[...(picture.notes ?? []), ...data].join("\n")}</pre>
          </section>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus */}
      <section className="stage-aside generic" aria-label="Players and moves" tabIndex={0}>
        <ul className="seats">
          {keyed(names).map(([key, name], seat) => (
            <li key={key} className={frame.toMove.includes(seat) ? "card moving" : "card"}>
              <span {...seatColour(seat)} />
              {name}
            </li>
          ))}
        </ul>
        {frame.isMyTurn && controls && (!legal || others.length > 0) && (
          <fieldset className="moves" aria-label="Moves" ref={moves}>
            {legal && others.length <= MOST_BUTTONS ? (
              keyed(others).map(([key, move]) => (
                <Button
                  key={key}
                  className={move === hinted ? "primary" : undefined}
                  onPress={() => play(move)}
                >
                  {labelOf(game, frame, move)}
                </Button>
              ))
            ) : (
              <TypedMove moves={others} play={play} />
            )}
          </fieldset>
        )}
        {picture.rows.length > 0 && (
          <div>
            <Lines lines={picture.notes ?? []} />
          </div>
        )}
      </section>
    </>
  );
}
