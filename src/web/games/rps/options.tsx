import "./options.css";
import { type CSSProperties, type ReactNode, useMemo, useState } from "react";
import { grouped } from "../../../core/text.ts";
import { matching } from "../../../games/rps/options.ts";
import type { Rps } from "../../../games/rps/types.ts";
import { Button } from "../../ui/button.tsx";
import { focusIfLost } from "../../ui/focus.ts";
import type { Controls } from "../game-screen.ts";
import { SignPicture } from "./signs.tsx";

const MOST_WITH_KEYS = 9;
const MOST_WITHOUT_SEARCH = 15;
/** A longer list is shown a page at a time, or narrowed by the search. */
const PAGE_LENGTH = 36;
/** About as many as fit across a small phone. */
const LETTERS_ACROSS = 45;

/** Up to 15 options share their space: in up to three rows where it is tall, and two where it is low. */
function shapeOf(length: number): { columns: number; flatColumns: number } {
  const count = Math.min(length, MOST_WITHOUT_SEARCH);
  const [rows, flatRows] = [count === 3 ? 1 : count < 11 ? 2 : 3, count < 9 ? 1 : 2];
  return { columns: Math.ceil(count / rows), flatColumns: Math.ceil(count / flatRows) };
}

/** Whether some name is too long for a column of the grid. The buttons are then as wide as their names. */
function isWordy(options: readonly string[]): boolean {
  const longest = LETTERS_ACROSS / shapeOf(options.length).columns;
  return options.some((option) => option.length > longest);
}

/** A button for each option. */
export function Options({
  controls: { table, hint, showRefusal },
  waiting,
}: {
  readonly controls: Controls<Rps>;
  /** Online, the option that has been thrown while the other player has yet to. */
  readonly waiting?: string;
}): ReactNode {
  const { options } = table.frame.config;
  const [query, setQuery] = useState("");
  const [length, setLength] = useState(PAGE_LENGTH);
  const hasSearch = options.length > MOST_WITHOUT_SEARCH;
  const found = useMemo(() => matching(options, query), [options, query]);
  const { columns, flatColumns } = shapeOf(options.length);
  const look = hasSearch ? "searched" : isWordy(options) ? "wordy" : "";
  const play = (option: string): void => showRefusal(table.move(option));

  return (
    <div className={`stage-aside stack throws ${options.length > 3 ? "many" : ""} ${look}`}>
      {hasSearch && (
        <form
          className="field"
          onSubmit={(event) => {
            event.preventDefault();
            if (query.trim() !== "") play(found[0] ?? query);
          }}
        >
          <label className="field">
            Search the {grouped(options.length)} options
            <input
              type="search"
              autoComplete="off"
              value={query}
              ref={focusIfLost}
              onChange={({ target }) => setQuery(target.value)}
            />
          </label>
          <p className="help" role="status">
            {query.trim() !== "" &&
              (found.length === 0
                ? "No option matches."
                : `${grouped(found.length)} found. Enter throws ${found[0]}.`)}
          </p>
        </form>
      )}
      <div className="stack option-list">
        <fieldset
          className={waiting === undefined ? "options" : "options chosen"}
          style={{ "--columns": columns, "--flat-columns": flatColumns } as CSSProperties}
          aria-label="Your throw"
          tabIndex={-1}
          ref={focusIfLost}
        >
          {found.slice(0, length).map((option, place) => (
            <Button
              key={option}
              className={option === hint?.move ? "hinted" : undefined}
              aria-pressed={option === waiting || undefined}
              shortcut={!hasSearch && place < MOST_WITH_KEYS ? `${place + 1}` : undefined}
              onPress={() => play(option)}
            >
              <SignPicture option={option} />
              <span className="name">{option}</span>
            </Button>
          ))}
        </fieldset>
        {found.length > length && (
          <Button onPress={() => setLength(length + PAGE_LENGTH)}>Show more options</Button>
        )}
      </div>
    </div>
  );
}
