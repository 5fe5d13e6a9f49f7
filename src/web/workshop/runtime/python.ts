/** Python, by Pyodide. One interpreter runs program after program, since it takes seconds to start. */
import type { Lockfile, loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { FAULTS } from "../../../core/program-agent.ts";
import type { PythonFiles } from "./messages.ts";
import runnerSource from "./runner.py?raw";
import { scriptAddress } from "./scripts.ts";
import type { Runner, Streams } from "./streams.ts";

const SIGINT = 2;
const UNABLE_TO_WAIT =
  "It read on after its move, outside a loop that the workshop can pause. Read with a plain `for line in sys.stdin`.";

const READS_TOO_SOON =
  "It waited for input before it had sent its move. Either the move was not flushed, or it used input(), which nobody can answer here.";
const ENDS_TOO_SOON =
  "The code ended without playing. It needs the starter's last part, which reads the messages and calls choose.";

/** A `Run` of runner.py. */
interface Run {
  resume(): { toJs(): [string | number, number | undefined] } | undefined;
  close(): void;
  destroy(): void;
}

async function load({ loader, module, wasm, library }: PythonFiles): ReturnType<typeof loadPyodide> {
  // Pyodide fetches these two files, and nothing can be fetched here. It also asks for a worker without `importScripts`.
  const fetch = async (address: unknown): Promise<Response> =>
    new Response(String(address).endsWith(".wasm") ? wasm : library, {
      headers: { "content-type": "application/wasm" },
    });
  Object.assign(globalThis, { fetch, importScripts: undefined });
  const [pyodide, emscripten] = await Promise.all(
    [loader, module].map((file) => import(/* @vite-ignore */ scriptAddress(file))),
  );
  return (pyodide.loadPyodide as typeof loadPyodide)({
    indexURL: "https://python.invalid/",
    createPyodideModule: emscripten.default,
    lockFileContents: { info, packages: {} } as Lockfile,
  });
}

export async function startPython(files: PythonFiles): Promise<Runner> {
  const pyodide = await load(files);
  const globals = pyodide.toPy({ __name__: "runner" });
  pyodide.runPython(runnerSource, { globals, filename: "runner.py" });
  const newRun = globals.get("Run") as (source: string, hasMoved: () => boolean) => Run;
  let last: Run | undefined;

  return (text, streams) => {
    last?.close();
    last?.destroy();
    let isRunning = false;
    // Python polls this for a signal. It is stopped once, so that it can go on to report where it was.
    const signal = (): number => {
      if (!isRunning || !(streams.fault || streams.checkClock())) return 0;
      isRunning = false;
      return SIGINT;
    };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }) as Uint8Array);
    pyodide.setStdin({ read: reader(streams) });
    pyodide.setStdout({ write: writer((out) => streams.writeOut(out)) });
    pyodide.setStderr({ write: writer((error) => streams.writeError(error)) });
    const run = newRun(text, () => streams.hasMoved);
    last = run;
    return () => {
      isRunning = true;
      const [ending, line] = run.resume()?.toJs() ?? [];
      isRunning = false;
      if (ending !== undefined)
        streams.fail(
          "crash",
          typeof ending === "string" ? ending : ending === 0 ? ENDS_TOO_SOON : FAULTS.exit(ending),
          line,
        );
    };
  };
}

/** Gives at most one line at a time, so that Python's own buffer never holds a later one. */
function reader(streams: Streams): (buffer: Uint8Array) => number {
  const encoder = new TextEncoder();
  let rest = new Uint8Array();
  return (buffer) => {
    if (rest.length === 0 && streams.input.length > 0) rest = encoder.encode(`${streams.input.shift()}\n`);
    if (rest.length === 0 && streams.hasMoved) streams.fail("crash", UNABLE_TO_WAIT);
    else if (rest.length === 0) streams.fail("illegal", READS_TOO_SOON);
    const taken = rest.subarray(0, buffer.length);
    buffer.set(taken);
    rest = rest.subarray(taken.length);
    return taken.length;
  };
}

function writer(write: (text: string) => void): (bytes: Uint8Array) => number {
  const decoder = new TextDecoder();
  return (bytes) => {
    write(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
}
