import { type ReactNode, useMemo } from "react";
import { colour } from "../../terminal/colour.ts";
import { drawQrCode } from "../../terminal/qr-code.ts";
import { centreBlock, maxWidth, wrap } from "../../terminal/text.ts";
import { useScreen } from "../hooks.ts";
import { hasUnicode } from "../io/ascii.ts";
import { Box } from "../layout/box.ts";
import { accent, bold } from "../theme.ts";
import { Canvas } from "./canvas.tsx";

/** The title, the status line and the keys. */
const PAGE_ROWS = 3;
const MIN_PANEL_WIDTH = 26;

interface LinkProps {
  readonly link: string;
  /** Draws the panel beside the QR code. `notes` holds a sentence for it to show if the code does not fit. */
  children(notes: readonly string[]): ReactNode;
}

/** A link and its QR code, as a page's body. The link is drawn without a border, so that it can be selected whole. */
export function LinkWithCode({ link, children }: LinkProps): ReactNode {
  const { window } = useScreen();
  const lines = wrap(link, window.width - 2);
  const code = useMemo(() => (hasUnicode() ? drawQrCode(link, colour.isColorSupported) : []), [link]);
  const fits =
    code.length <= window.height - PAGE_ROWS - lines.length &&
    maxWidth(code) + MIN_PANEL_WIDTH < window.width;
  return (
    <>
      <Canvas height={lines.length} paddingX={1} draw={() => lines.map((line) => bold(accent)(line))} />
      <Box>
        {children(fits ? [] : ["A larger window shows it as a QR code."])}
        {fits && code.length > 0 && (
          <Canvas width={maxWidth(code) + 1} draw={({ width, height }) => centreBlock(code, width, height)} />
        )}
      </Box>
    </>
  );
}
