import type { ReactNode } from "react";
import { useKeys } from "../hooks.ts";
import type { Binding } from "../io/keyboard.ts";
import { wrap } from "../io/text.ts";
import { caution } from "../theme.ts";
import { Popup } from "./canvas.tsx";

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: Binding["run"];
}

/** Asks before something that cannot be undone. Only `y` agrees. */
export function Confirm({ title, text, yes, close }: Question & { close(): void }): ReactNode {
  const agree: Binding["run"] = (key) => {
    close();
    return yes(key);
  };
  useKeys(
    [
      { keys: ["y"], label: "yes", run: agree },
      { keys: ["n"], accepts: () => true, label: "no", run: close },
    ],
    "popup",
  );
  return (
    <Popup title={title} paint={caution} draw={({ width }) => ["", ...wrap(`${text} (y/n)`, width), ""]} />
  );
}
