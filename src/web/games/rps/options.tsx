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

/** Up to 15 options share their space: in up to three rows where it is tall, and two where it is low. */
function gridOf(length: number): CSSProperties {
  const count = Math.min(length, MOST_WITHOUT_SEARCH);
  const [rows, flatRows] = [count === 3 ? 1 : count < 11 ? 2 : 3, count < 9 ? 1 : 2];
  return {
    "--rows": rows,
    "--columns": Math.ceil(count / rows),
    "--flat-rows": flatRows,
    "--flat-columns": Math.ceil(count / flatRows),
  } as CSSProperties;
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
  const play = (option: string): void => showRefusal(table.move(option));

  return (
    <div
      className={`stage-aside stack throws ${options.length > 3 ? "many" : ""} ${hasSearch ? "searched" : ""}`}
    >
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
          style={gridOf(options.length)}
          aria-label="Your throw"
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
