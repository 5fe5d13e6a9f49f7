/** The panel of options, and the keys that throw them. */

import { type ReactNode, useMemo, useState } from "react";
import { at, range } from "../../../core/lists.ts";
import { refuse } from "../../../core/result.ts";
import { quote } from "../../../core/text.ts";
import { matching } from "../../../games/rps/options.ts";
import type { Rps } from "../../../games/rps/types.ts";
import { describeOption } from "../../../games/rps/wording.ts";
import { fitWidth, flow, maxWidth, windowStart } from "../../../terminal/text.ts";
import { type Bindings, useKeys, useScreen } from "../../hooks.ts";
import type { Size } from "../../io/display.ts";
import type { Binding } from "../../io/keyboard.ts";
import { FRAME, Panel } from "../../parts/canvas.tsx";
import { drawLine, type Line, typingKeys } from "../../parts/editing.ts";
import { accent, bold, faint, strong } from "../../theme.ts";
import type { BoardProps } from "../game-screen.ts";

/** The share of the window's height that the options may take. */
const MAX_HEIGHT_SHARE = 0.3;
/** With more options than this, the key line lists their keys together as one entry. */
const MAX_IN_KEY_LINE = 3;
/** The keys for help, hint, seals and rules, which work as commands while the filter is empty. */
const COMMANDS = "?!#=";

export function KeyedOptions({
  frame,
  table,
  keys,
}: BoardProps<Rps> & { keys: readonly string[][] }): ReactNode {
  const { config } = frame;
  const { options } = config;
  const maxHeight = Math.floor(useScreen().window.height * MAX_HEIGHT_SHARE);
  const throwOption: Binding["run"] = (key) => {
    const place = keys.findIndex((each) => each.includes(key.toLowerCase()));
    return table?.move(at(options, place));
  };
  const bindings: Binding[] =
    options.length <= MAX_IN_KEY_LINE
      ? options.map((option, place) => ({
          keys: at(keys, place),
          label: option,
          help: `throw ${option}`,
          run: throwOption,
        }))
      : [{ keys: keys.flat(), shown: keys.map(([key]) => key).join(" "), label: "throw", run: throwOption }];
  useKeys(bindings, "game");

  const draw = ({ width, height }: Size): string[] => {
    const entries = options.map(
      (option, place) => `${bold(accent)(`[${keys[place]?.[0]}]`)} ${strong(option)}`,
    );
    if (height < options.length) return flow(entries, width, "   ");
    const margin = maxWidth(entries);
    const beats = (place: number): string => describeOption(config, place).slice(at(options, place).length);
    return entries.map((entry, place) => `${fitWidth(entry, margin)} ${faint(beats(place))}`);
  };
  const height = Math.min(maxHeight, options.length + FRAME.height);
  return <Panel title="Throw" paint={frame.isMyTurn ? accent : undefined} height={height} draw={draw} />;
}

function drawMatches(found: readonly string[], place: number | undefined, { width, height }: Size): string[] {
  const cell = Math.min(width, maxWidth(found) + 3);
  const across = Math.floor(width / cell);
  const top = windowStart(Math.ceil(found.length / across), height, Math.floor((place ?? 0) / across));
  const entry = (index: number): string =>
    fitWidth(index === place ? bold(accent)(`▸${found[index]}`) : ` ${found[index] ?? ""}`, cell);
  return range(height).map((row) =>
    range(across)
      .map((column) => entry((top + row) * across + column))
      .join(""),
  );
}

export function TypedOptions({ frame, table }: BoardProps<Rps>): ReactNode {
  const { options } = frame.config;
  const height = Math.floor(useScreen().window.height * MAX_HEIGHT_SHARE);
  const [{ typed, place }, setState] = useState<{ typed: string; place?: number }>({ typed: "" });
  const found = useMemo(() => matching(options, typed), [options, typed]);
  const chosen = place === undefined ? undefined : found[place];

  const line = { text: typed, caret: 0 };
  const change = ({ text }: Line): void =>
    setState({ typed: text, place: text.trim() === "" ? undefined : 0 });
  const step = (by: number) => (): void =>
    setState({
      typed,
      place: place === undefined ? 0 : (place + by + found.length) % Math.max(1, found.length),
    });
  const throwChosen: Binding["run"] = () => {
    setState({ typed: "" });
    if (chosen !== undefined) return table?.move(chosen);
    return refuse(
      "illegal",
      typed.trim() ? `No option holds ${quote(typed)}.` : "Type part of an option first.",
    );
  };
  const bindings: Bindings = [
    typingKeys({ label: "filter", line, reservedKeys: typed === "" ? COMMANDS : "", change }),
    { keys: ["left", "up", "shift+tab"], shown: "←→", label: "choose", run: step(-1) },
    { keys: ["right", "down", "tab"], run: step(1) },
    { keys: ["enter"], label: "throw", run: throwChosen },
    typed !== "" && { keys: ["esc"], label: "clear", run: () => setState({ typed: "" }) },
  ];
  useKeys(bindings, "game");

  return (
    <Panel
      title="Throw"
      note={faint(`${found.length} of ${options.length}`)}
      paint={frame.isMyTurn ? accent : undefined}
      height={height}
      draw={({ width, height: rows }) => [
        `› ${drawLine(line, width - 2)}${typed ? "" : faint("type to filter")}`,
        ...drawMatches(found, place, { width, height: rows - 1 }),
      ]}
    />
  );
}
