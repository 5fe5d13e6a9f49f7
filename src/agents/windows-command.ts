/** Command lines on Windows, where cmd runs a bot but a person may be typing in PowerShell. */

/** A first word, bare or in quotes, that names a script. */
const SCRIPT = /^\s*(?:"[^"]*\.([cm]?js|py)"|[^\s"]*\.([cm]?js|py))(?=\s|$)/i;

/** Quotes text as one word for cmd. Backslashes count double before a quote, the closing one included. */
export function cmdWord(text: string): string {
  if (/^[\w./\\:+-]+$/.test(text)) return text;
  return `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && '\\"'}`)}"`;
}

/** Quotes a path so that cmd and PowerShell read it alike. Where no spelling suits both, it suits PowerShell. */
export function pastedPath(path: string): string {
  return /[$`“”„]/.test(path) ? `'${path.replace(/['‘’‚‛]/g, "$&$&")}'` : cmdWord(path);
}

/**
 * Names the interpreter of a script, which cmd would hand to an editor or to Windows Script Host. `python3` becomes
 * `python`, as the former is usually only a link to the Microsoft Store.
 */
export function withInterpreter(line: string): string {
  const [, quoted, bare] = SCRIPT.exec(line) ?? [];
  const ending = (quoted ?? bare)?.toLowerCase();
  if (ending === undefined) return line.replace(/^\s*python3(?=\s)/, "python");
  return `${ending === "py" ? "python" : "node"} ${line}`;
}
