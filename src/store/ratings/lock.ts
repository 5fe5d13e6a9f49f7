/**
 * A lock between processes that the operating system holds, so that a killed game cannot leave it behind as it
 * would a lock file. It is a name that only one process can listen on: an abstract socket on Linux, a named
 * pipe on Windows. The BSDs and macOS have neither, but can lock a folder as they open it.
 */
import { closeSync, constants, openSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sha256Hex } from "../../core/random.ts";
import { makePrivateFolder } from "../../node/data-folder.ts";
import { codeOf } from "../../node/files.ts";

const RETRY_MS = 5;
const BSD_O_EXLOCK = 0x20;
/** Node 20 pads an abstract socket's name with zeros to this length. Later versions do not, so it is padded for them. */
const SOCKET_NAME_BYTES = 108;

type Unlock = () => void;

function listenOn(address: string): Promise<Unlock> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy());
    server.once("error", reject).listen(address, () => resolve(() => server.close()));
  });
}

async function tryLock(path: string): Promise<Unlock> {
  const name = `rushambo-${sha256Hex(path.toLowerCase())}`;
  if (process.platform === "linux" || process.platform === "android")
    return listenOn(`\0${name}`.padEnd(SOCKET_NAME_BYTES, "\0"));
  if (process.platform === "win32") return listenOn(`\\\\.\\pipe\\${name}`);
  makePrivateFolder(dirname(path));
  const folder = openSync(dirname(path), constants.O_RDONLY | constants.O_NONBLOCK | BSD_O_EXLOCK);
  return () => closeSync(folder);
}

/** Runs `work` while holding the lock for a real path, which every game on this machine shares. */
export async function withLock<Value>(
  path: string,
  waitMs: number,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  const giveUpAt = Date.now() + waitMs;
  for (;;) {
    const unlock = await tryLock(path).catch((error: unknown) => {
      if (codeOf(error) !== "EADDRINUSE" && codeOf(error) !== "EAGAIN") throw error;
    });
    if (unlock) {
      try {
        return await work();
      } finally {
        unlock();
      }
    }
    if (Date.now() > giveUpAt) throw new Error("another game is holding it");
    await sleep(RETRY_MS);
  }
}
