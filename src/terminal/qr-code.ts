import { renderUnicodeCompact } from "uqr";

/** White on black in every theme, because some cameras cannot read an inverted code. */
const [WHITE_ON_BLACK, RESET] = ["\x1b[97;40m", "\x1b[0m"];

/** A QR code in lines of block characters, two rows to a line. */
export function drawQrCode(text: string, hasColour: boolean): string[] {
  const lines = renderUnicodeCompact(text, { border: 2 }).split("\n");
  return hasColour ? lines.map((line) => `${WHITE_ON_BLACK}${line}${RESET}`) : lines;
}
