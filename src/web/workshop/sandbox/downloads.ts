/** The page fetches what a sandbox needs, and hands it over. Each file is fetched once. */

import module from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";
import { gameScripts } from "../../device/games.ts";
import { NOT_LOADED } from "../../ui/deferred.tsx";
import { signal } from "../../ui/signal.ts";
import runtime from "../runtime/main.ts?worker&url";
import type { PythonFiles } from "../runtime/messages.ts";

/** The size of Pyodide's files, written in by the build. A compressed reply does not say how long it is. */
declare const PYTHON_BYTES: number;

/** From 0 to 1. */
export const pythonDownloaded = signal(0);

async function download(address: string, count: (bytes: number) => void = () => {}): Promise<ArrayBuffer> {
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error(NOT_LOADED);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}

/** A failed download is tried again at the next call. */
function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () =>
    (loading ??= load().catch(() => {
      loading = undefined;
      throw new Error(NOT_LOADED);
    }));
}

export const downloadRuntime = once(() => download(runtime));

export const downloadGames = once(() => Promise.all(gameScripts.map((address) => download(address))));

export const downloadPython = once(async (): Promise<PythonFiles> => {
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    pythonDownloaded.set(Math.round((100 * received) / PYTHON_BYTES) / 100);
  };
  const files = Object.entries({ loader, module, wasm, library });
  return Object.fromEntries(
    await Promise.all(files.map(async ([name, address]) => [name, await download(address, count)])),
  );
});
