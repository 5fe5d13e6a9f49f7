import { type ReactNode, useMemo } from "react";
import { centreBlock, wrap } from "../terminal/text.ts";
import { ScreenContext, type ScreenInfo, useKeys } from "./hooks.ts";
import type { Size } from "./io/display.ts";
import { Box } from "./layout/box.ts";
import { Canvas } from "./parts/canvas.tsx";
import type { Shell } from "./shell.ts";

/** The smallest usable window. Boards can scroll, so the panels around them set this limit. */
const MIN_WINDOW: Size = { width: 60, height: 20 };

function ScreenProvider({
  shell,
  window,
  isShown,
  children,
}: Omit<ScreenInfo, "screens"> & { children: ReactNode }): ReactNode {
  const screens = shell.stack.length;
  const info = useMemo(() => ({ shell, window, isShown, screens }), [shell, window, isShown, screens]);
  return (
    <ScreenContext value={info}>
      <Box isColumn {...window}>
        {children}
      </Box>
    </ScreenContext>
  );
}

function TooSmall({ quit }: { quit(): void }): ReactNode {
  useKeys([{ keys: ["q"], run: quit }]);
  const draw = ({ width, height }: Size): string[] => {
    const needed = `It is ${width}x${height}, and needs ${MIN_WINDOW.width}x${MIN_WINDOW.height}.`;
    return centreBlock(wrap(`Window too small.\n${needed}\nEnlarge it, or q to quit.`, width), width, height);
  };
  return <Canvas draw={draw} />;
}

/** The stack of screens, of which the top one is shown. */
export function App({ shell, window, quit }: { shell: Shell; window: Size; quit(): void }): ReactNode {
  const fits = window.width >= MIN_WINDOW.width && window.height >= MIN_WINDOW.height;
  return (
    <>
      {shell.stack.map(({ id, screen }, depth) => (
        <ScreenProvider
          key={id}
          shell={shell}
          window={window}
          isShown={fits && depth === shell.stack.length - 1}
        >
          {screen}
        </ScreenProvider>
      ))}
      {!fits && (
        <ScreenProvider shell={shell} window={window} isShown>
          <TooSmall quit={quit} />
        </ScreenProvider>
      )}
    </>
  );
}
