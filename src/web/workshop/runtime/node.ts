/** As much of Node as a bot needs to speak the seat protocol. */

import { FAULTS } from "../../../core/program-agent.ts";
import { asJson } from "../../../games/generic/data.ts";
import type { Streams } from "./streams.ts";

/** Standard input as an emitter of one event, which can also be iterated. `ending` follows each line. */
function readable(streams: Streams, event: string, ending: string): object {
  const listeners: ((text: string) => void)[] = [];
  let wake = (): void => {};
  const deliver = (): void => {
    while (listeners.length > 0 && streams.input.length > 0 && !streams.fault) {
      const text = streams.input.shift() + ending;
      for (const listener of listeners) listener(text);
    }
    wake();
  };
  const subscribe = (): void => {
    streams.onInput = () => queueMicrotask(deliver);
    streams.onInput();
  };
  const emitter = {
    on(name: string, listener: (text: string) => void): object {
      if (name === event && listeners.push(listener)) subscribe();
      return emitter;
    },
    setEncoding: (): object => emitter,
    resume: (): object => emitter,
    async *[Symbol.asyncIterator](): AsyncGenerator<string> {
      subscribe();
      while (!streams.fault) {
        if (streams.input.length > 0) yield streams.input.shift() + ending;
        else
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
      }
    },
  };
  return emitter;
}

function shown(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, asJson);
  } catch {
    // It refers to itself.
    return String(value);
  }
}

/** The globals that a script sees. `modules` are what it may import besides Node's own. */
export function nodeGlobals(streams: Streams, modules: Readonly<Record<string, unknown>>): object {
  const stdout = {
    write(text: unknown): boolean {
      streams.writeOut(String(text));
      if (streams.fault) throw new Error("Standard output is closed.");
      return true;
    },
  };
  const stderr = {
    write(text: unknown): boolean {
      streams.writeError(String(text));
      if (streams.checkClock()) throw new Error("The time is up.");
      return true;
    },
  };
  const printTo =
    (stream: typeof stdout) =>
    (...values: unknown[]): void =>
      void stream.write(`${values.map(shown).join(" ")}\n`);
  const [log, error] = [printTo(stdout), printTo(stderr)];
  const process = {
    stdin: readable(streams, "data", "\n"),
    stdout,
    stderr,
    argv: ["node", "bot.js"],
    env: {},
    exit: (status = 0): void => streams.fail("crash", FAULTS.exit(status)),
  };
  const readline = { createInterface: () => readable(streams, "line", "") };
  const known = new Map(Object.entries({ readline, "readline/promises": readline, process, ...modules }));
  const require = (name: string): unknown => {
    const found = known.get(name.replace(/^node:/, ""));
    if (found) return found;
    throw new Error(`The workshop has no module ${name}. It has ${[...known.keys()].join(", ")}.`);
  };
  const module = { exports: {} };
  return {
    process,
    setImmediate: (call: () => void) => setTimeout(call),
    console: { log, info: log, debug: log, table: log, error, warn: error },
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
  };
}
