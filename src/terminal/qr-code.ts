import { renderUnicodeCompact } from "uqr";

/** White on black whatever the theme, since not every camera reads a code whose shades are swapped. */
const [SHADES, RESET] = ["\x1b[97;40m", "\x1b[0m"];

/** A QR code in lines of block characters, two rows to a line. */
export function drawQrCode(text: string, hasColour: boolean): string[] {
  const lines = renderUnicodeCompact(text, { border: 2 }).split("\n");
  return hasColour ? lines.map((line) => `${SHADES}${line}${RESET}`) : lines;
}
