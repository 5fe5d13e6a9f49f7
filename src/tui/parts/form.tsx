/** A list of fields. The arrows select a field and change its value, and typing edits it. */
import { type ReactNode, useState } from "react";
import { type Field, steppedValue } from "../../client/setup/form.ts";
import { at } from "../../core/lists.ts";
import { shorten } from "../../core/text.ts";
import { fitWidth, maxWidth, widthOf } from "../../terminal/text.ts";
import { useKeys, useScreen } from "../hooks.ts";
import type { Size } from "../io/display.ts";
import { accent, bold, faint, plain } from "../theme.ts";
import { FRAME, Panel } from "./canvas.tsx";
import { drawLine, edit, type Line, typingKeys } from "./editing.ts";
import { drawList } from "./list.ts";

/** The share of the window's height that the fields may take before they scroll. */
const MAX_HEIGHT_SHARE = 0.6;

/** A field whose `set` updates the state of the form's owner. */
export type Input = Omit<Field, "set"> & { set(value: string): void };

function isTyped({ kind }: Input): boolean {
  return kind !== "choice" && kind !== "toggle";
}

/** Whether left and right step through its values. They never replace a list that the user has typed. */
function isStepped(field: Input): boolean {
  return field.kind === "list"
    ? field.value === "" || field.options.includes(field.value)
    : field.kind !== "name";
}

function drawValue(field: Input, isChosen: boolean, width: number): string {
  const { placeholder, options } = field;
  const value = shorten(field.value, width);
  if (!isChosen) return ` ${value || faint(placeholder)}`;
  if (isTyped(field))
    return isStepped(field) ? `‹${value || placeholder}›` : ` ${value || faint(placeholder)}`;
  const all = options.map((option) => (option === value ? `[${option}]` : faint(` ${option} `))).join("");
  return widthOf(all) <= width ? all : `‹${value}›`;
}

export function Form({ title, fields }: { title: string; fields: readonly Input[] }): ReactNode {
  const { window } = useScreen();
  /** `caret` is set once the user has typed in the field. */
  const [{ place, caret }, setFocus] = useState<{ place: number; caret?: number }>({ place: 0 });
  const field = at(fields, Math.min(place, fields.length - 1));

  const line = { text: field.value, caret: caret ?? 0 };
  const change = (next: Line): void => {
    setFocus({ place, caret: next.caret });
    field.set(next.text);
  };
  // Typing replaces a name, a number or a preset, but appends to a custom list.
  const isCustomList = field.setting?.kind === "list" && !field.setting.examples.includes(field.value);
  const isUntouched = caret === undefined;
  const step = (key: string): void => {
    const isWriting = !isUntouched && field.kind === "list" && field.value !== "";
    if (isStepped(field) && !isWriting) {
      setFocus({ place });
      field.set(steppedValue(field, key === "left" || key === "h" ? -1 : 1));
    } else change(edit(line, key));
  };
  const move = (by: number) => (): void => setFocus({ place: (place + by + fields.length) % fields.length });
  useKeys([
    isTyped(field) &&
      typingKeys({
        label: "write",
        line,
        isSelected: isUntouched && !isCustomList,
        reservedKeys: isUntouched ? "?" : "",
        change,
      }),
    { keys: ["up", "shift+tab", "k"], shown: "↑↓", label: "choose", run: move(-1) },
    { keys: ["down", "tab", "j"], run: move(1) },
    {
      keys: ["left", "right", "h", "l", " "],
      shown: "←→",
      label: isStepped(field) ? "change" : undefined,
      run: step,
    },
  ]);

  const margin = maxWidth(fields.map(({ label }) => label)) + 2;
  const row = (index: number, width: number): string => {
    const each = at(fields, index);
    const isWritten = each === field && !isUntouched;
    const value = isWritten
      ? ` ${drawLine(line, width - margin - 1)}`
      : drawValue(each, each === field, width - margin);
    return (each === field ? bold(accent) : plain)(fitWidth(each.label, margin)) + value;
  };
  const draw = ({ width, height }: Size): string[] => [
    ...drawList(fields.length, fields.indexOf(field), { width, height: height - 1 }, row),
    faint(`  ${field.help.charAt(0).toUpperCase()}${field.help.slice(1)}`),
  ];
  const height = Math.min(Math.floor(window.height * MAX_HEIGHT_SHARE), fields.length + 1 + FRAME.height);
  return <Panel title={title} paint={accent} height={height} draw={draw} />;
}
