/**
 * Parses terminal input into keys. A key is the character typed, or a name such as `up`, `ctrl+c` or `alt+b`.
 * Node's `emitKeypressEvents` does not serve, because it passes on the tail of an unknown sequence as typed text.
 */

const ESC = "\x1b";
/** A control sequence (the Linux console doubles the bracket) or a keypad sequence. Some terminals double the escape for Alt. */
const SEQUENCE = `${ESC}{1,2}(?:\\[\\[?[0-?]*[ -/]*[@-~]|O[@-~])`;
/** Alt or Option with a key sends an escape and then the key. Ctrl-C stays itself, whatever came before it. */
const WITH_ALT = `${ESC}[^${ESC}\x03]`;
const TOKEN = new RegExp(`${SEQUENCE}|${WITH_ALT}|\\r\\n|.`, "gsu");
const UNFINISHED = new RegExp(`${ESC}{1,2}(?:\\[\\[?[0-?]{0,32}|O)?$`);

const CONTROLS: Readonly<Record<string, string>> = {
  [ESC]: "esc",
  "\r": "enter",
  "\n": "enter",
  "\r\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};

/** Key names by an escape sequence's last character, or by its number if that character is a tilde. */
const SEQUENCES: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  Z: "shift+tab",
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

function keyOf(token: string): string | undefined {
  if (token in CONTROLS) return CONTROLS[token];
  if (token.startsWith(ESC + ESC)) return keyOf(token.slice(1));
  if (token.startsWith(ESC) && [...token].length === 2) return `alt+${keyOf(token.slice(1))}`;
  if (token.startsWith(`${ESC}[[`)) return undefined;
  if (token.startsWith(ESC))
    return SEQUENCES[token.endsWith("~") ? Number.parseInt(token.slice(2), 10) : token.slice(-1)];
  return token < " " ? `ctrl+${String.fromCharCode(token.charCodeAt(0) + "`".charCodeAt(0))}` : token;
}

export function isCharacter(key: string): boolean {
  return /^\P{Cc}$/u.test(key);
}

/** Input comes in chunks that may hold many keys, and may end in the middle of one. */
export class KeyReader {
  #unfinished = "";

  push(chunk: string): string[] {
    const text = this.#unfinished + chunk;
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    const tokens = text.slice(0, text.length - this.#unfinished.length).match(TOKEN) ?? [];
    return tokens.flatMap((token) => keyOf(token) ?? []);
  }

  /** Call when input pauses: a lone escape is then the Esc key. A longer sequence keeps waiting for its end. */
  flush(): string[] {
    if (!this.#unfinished.endsWith(ESC)) return [];
    const keys = [...this.#unfinished].map(() => "esc");
    this.#unfinished = "";
    return keys;
  }
}
