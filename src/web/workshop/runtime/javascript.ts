/** JavaScript and TypeScript. A program may leave timers behind, so each gets a new sandbox. */
import { transform } from "sucrase";
import { nodeGlobals } from "./node.ts";
import { runScript, scriptAddress } from "./scripts.ts";
import type { Runner } from "./streams.ts";

/** `modules` are what the program may import besides Node's own. */
export function javaScriptRunner(modules: Readonly<Record<string, unknown>>, isTyped: boolean): Runner {
  return (text, streams) => {
    let address: string | undefined;
    const crash = (error: unknown, line?: number): void => {
      const frame = address && error instanceof Error ? error.stack?.split(`${address}:`)[1] : undefined;
      // Sucrase ends its messages with the place, and Chromium begins one with the name of our call.
      const detail = String(error).replace(/Failed to execute 'importScripts'[^:]*: | \(\d+:\d+\)$/, "");
      streams.fail("crash", detail, frame ? Number.parseInt(frame, 10) : line);
    };
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      crash(event.reason);
    });
    addEventListener("error", (event) => {
      event.preventDefault();
      crash(event.error ?? event.message, event.filename === address ? event.lineno : undefined);
    });
    Object.assign(globalThis, nodeGlobals(streams, modules));
    try {
      // Imports become calls of `require`, and each line stays where it was.
      const { code } = transform(text.replace(/^#!/, "//"), {
        transforms: isTyped ? ["typescript", "imports"] : ["imports"],
        disableESTransforms: true,
      });
      const script = scriptAddress(`(async () => {${code.replace(/^"use strict";/, "")}\n})();`);
      address = script;
      // Only an error that nothing catches tells the line of a syntax error.
      queueMicrotask(() => runScript(script));
    } catch (error) {
      crash(error, (error as { loc?: { line: number } }).loc?.line);
    }
    return () => {};
  };
}
