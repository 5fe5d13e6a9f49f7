import { type ReactNode, useMemo } from "react";
import { type Stage, StageContext, useKeys } from "./hooks.ts";
import type { Size } from "./io/display.ts";
import { middle, wrap } from "./io/text.ts";
import { Box } from "./layout/box.ts";
import { Canvas } from "./parts/canvas.tsx";
import type { Shell } from "./shell.ts";

/** Boards scroll, so this is what the panels round them need. */
const SMALLEST: Size = { width: 60, height: 20 };

function Staged({ shell, window, isShown, children }: Stage & { children: ReactNode }): ReactNode {
  const stage = useMemo(() => ({ shell, window, isShown }), [shell, window, isShown]);
  return (
    <StageContext value={stage}>
      <Box isColumn {...window}>
        {children}
      </Box>
    </StageContext>
  );
}

function TooSmall({ quit }: { quit(): void }): ReactNode {
  useKeys([{ keys: ["q"], run: quit }]);
  const draw = ({ width, height }: Size): string[] => {
    const needed = `It is ${width}x${height}, and needs ${SMALLEST.width}x${SMALLEST.height}.`;
    return middle(wrap(`Window too small.\n${needed}\nEnlarge it, or q to quit.`, width), width, height);
  };
  return <Canvas draw={draw} />;
}

/** The stack of screens, of which the top one is shown. */
export function App({ shell, window, quit }: { shell: Shell; window: Size; quit(): void }): ReactNode {
  const fits = window.width >= SMALLEST.width && window.height >= SMALLEST.height;
  return (
    <>
      {shell.stack.map(({ id, screen }, depth) => (
        <Staged key={id} shell={shell} window={window} isShown={fits && depth === shell.stack.length - 1}>
          {screen}
        </Staged>
      ))}
      {!fits && (
        <Staged shell={shell} window={window} isShown>
          <TooSmall quit={quit} />
        </Staged>
      )}
    </>
  );
}
