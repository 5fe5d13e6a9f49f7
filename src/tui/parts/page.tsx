/** What every screen has round it: a title, a status line, the keys that work now, and help. */
import { type ReactNode, useState } from "react";
import { useKeys, useStage } from "../hooks.ts";
import type { Listed } from "../io/keyboard.ts";
import { apart, fitted, flow, widest, widthOf, wrap } from "../io/text.ts";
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
  /** Gives way to a notice. */
  readonly status?: string;
  /** What `q` and Esc do, if more than going back. */
  readonly leave?: { readonly label: string; run(): Promise<void> };
  readonly children: ReactNode;
}

function nameOf(key: string): string {
  return key === " " ? "space" : key;
}

function keyLine(listed: readonly Listed[], width: number): string {
  const entries = (wanted: Listed["place"]): string[] =>
    listed
      .filter(({ place }) => place === wanted)
      .map(({ keys: [key = ""], label }) => `${bold(accent)(nameOf(key))} ${label}`);
  const pinned = entries("pinned").join(GAP);
  const [line = ""] = flow(entries(undefined), width - widthOf(pinned) - GAP.length, GAP);
  return apart(line, pinned, width);
}

function Help({ listed, close }: { listed: readonly Listed[]; close(): void }): ReactNode {
  useKeys(
    [{ keys: [], accepts: () => true, shown: "any key", label: "close the help", run: close }],
    "popup",
  );
  const rows = [...listed, ANYWHERE].map(({ keys, help }) => ({ keys: keys.map(nameOf).join(", "), help }));
  const margin = widest(rows.map(({ keys }) => keys));
  const lines = rows.map(({ keys, help }) => bold(accent)(fitted(keys, margin)) + GAP + help);
  return <Popup title="Keys" draw={() => lines} />;
}

/** Notices and warnings take the status line, and grow upwards from it. */
function Messages(): ReactNode {
  const { shell } = useStage();
  usePatch(({ width, height }) => {
    const lines = shell.messages
      .flatMap(({ text, paint }) => wrap(text, width - 2).map((line) => ` ${bold(paint)(line)}`))
      .slice(0, Math.floor(height / 3));
    return { x: 0, y: height - 1 - lines.length, width, height: lines.length, lines, level: 3 };
  });
  return null;
}

export function Page({ title, subtitle, note = "", status = "", leave, children }: PageProps): ReactNode {
  const { shell } = useStage();
  const [help, setHelp] = useState<readonly Listed[]>();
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
      <Canvas height={1} paddingX={1} draw={({ width }) => [apart(heading, note, width)]} />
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
