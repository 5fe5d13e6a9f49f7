/** Runs `rushambo serve` on loopback. */
import { expect } from "vitest";
import { User } from "./command.ts";

const ADDRESS = /http:\/\/\S+(?=\n)/;

/** Starts a server on a free port, with no limits for each address unless `args` set them. It ends with the test. */
export async function serve(args: readonly string[] = [], user = new User()) {
  const start = async (port: string) => {
    const run = user.start(["serve", "--port", port, "--rate-limit", "0", ...args]);
    const { seen, child } = run;
    await expect.poll(() => ADDRESS.test(seen.stdout) || child.exitCode !== null).toBe(true);
    const url = ADDRESS.exec(seen.stdout)?.[0];
    if (!url) throw new Error(`The server did not start: ${seen.stderr}`);
    return { run, url };
  };
  const { run, url } = await start("0");
  const server = {
    user,
    /** With no slash at the end. */
    url,
    port: new URL(url).port,
    run,
    /** Resolves once the process has gone. */
    kill(signal: NodeJS.Signals = "SIGKILL") {
      server.run.child.kill(signal);
      return server.run.ended;
    },
    /** Starts it again after `kill`, on the same port and with the same data. */
    async restart() {
      server.run = (await start(server.port)).run;
    },
  };
  return server;
}
