/** The layout that every screen shares: a title, a status line, the key line and help. */
import { type ReactNode, useState } from "react";
import { fitWidth, flow, maxWidth, spaceBetween, widthOf, wrap } from "../../terminal/text.ts";
import { useKeys, useScreen } from "../hooks.ts";
import type { Binding, ListedBinding } from "../io/keyboard.ts";
import { Box } from "../layout/box.ts";
import { accent, bold, faint, strong } from "../theme.ts";
import { Canvas, Popup, usePatch } from "./canvas.tsx";

const GAP = "  ";
const ANYWHERE = { keys: ["ctrl+c"], help: "save and quit, from anywhere" };

interface PageProps {
  readonly title: string;
  readonly subtitle?: string;
  /** At the right of the title. */
  readonly note?: string;
  /** The status line, which a notice covers while it is shown. */
  readonly status?: string;
  /** What `q` and Esc do, if more than going back. */
  readonly leave?: { readonly label: string; run: Binding["run"] };
  readonly children: ReactNode;
}

function nameOf(key: string): string {
  return key === " " ? "space" : key;
}

function keyLine(listed: readonly ListedBinding[], width: number): string {
  const entries = (wanted: ListedBinding["place"]): string[] =>
    listed
      .filter(({ place }) => place === wanted)
      .map(({ keys: [key = ""], label }) => `${bold(accent)(nameOf(key))} ${label}`);
  const pinned = entries("pinned").join(GAP);
  const [line = ""] = flow(entries(undefined), width - widthOf(pinned) - GAP.length, GAP);
  return spaceBetween(line, pinned, width);
}

function Help({ listed, close }: { listed: readonly ListedBinding[]; close(): void }): ReactNode {
  useKeys(
    [{ keys: [], accepts: () => true, shown: "any key", label: "close the help", run: close }],
    "popup",
  );
  const rows = [...listed, ANYWHERE].map(({ keys, help }) => ({ keys: keys.map(nameOf).join(", "), help }));
  const margin = maxWidth(rows.map(({ keys }) => keys));
  const lines = rows.map(({ keys, help }) => bold(accent)(fitWidth(keys, margin)) + GAP + help);
  return <Popup title="Keys" draw={() => lines} />;
}

/** Draws notices and warnings over the status line, growing upwards. */
function Messages(): ReactNode {
  const { shell } = useScreen();
  usePatch(({ width, height }) => {
    const lines = shell.messages
      .flatMap(({ text, paint }) => wrap(text, width - 2).map((line) => ` ${bold(paint)(line)}`))
      .slice(0, Math.floor(height / 3));
    return { x: 0, y: height - 1 - lines.length, width, height: lines.length, lines, level: 3 };
  });
  return null;
}

export function Page({ title, subtitle, note = "", status = "", leave, children }: PageProps): ReactNode {
  const { shell } = useScreen();
  const [help, setHelp] = useState<readonly ListedBinding[]>();
  const back = { label: shell.stack.length > 1 ? "back" : "quit", run: () => shell.back() };
  useKeys(
    [
      { keys: ["?"], label: "help", place: "pinned", run: () => setHelp(shell.keyboard.list()) },
      { keys: ["q", "esc"], place: "pinned", ...(leave ?? back) },
    ],
    "page",
  );
  const heading = bold(accent)(title) + (subtitle ? ` ${faint("·")} ${subtitle}` : "");
  return (
    <>
      <Canvas height={1} paddingX={1} draw={({ width }) => [spaceBetween(heading, note, width)]} />
      <Box isColumn>{children}</Box>
      <Canvas
        height={2}
        paddingX={1}
        draw={({ width }) => [strong(status), keyLine(shell.keyboard.list(), width)]}
      />
      <Messages />
      {help && <Help listed={help} close={() => setHelp(undefined)} />}
    </>
  );
}
