import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { packagePath } from "../../src/node/package-files.ts";
import { launchChromium } from "../../test/support/chromium.ts";

/** Runs `work` with Chromium, and the address of a server of the built app. */
export async function withServedApp(work: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "rushambo-"));
  const server = spawn(
    process.execPath,
    [packagePath("dist/cli/rushambo.js"), "serve", "--port", "0", "--rate-limit", "0"],
    { env: { ...process.env, RUSHAMBO_HOME: home }, stdio: ["ignore", "pipe", "ignore"] },
  );
  const url = /http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const browser = await launchChromium();
  try {
    console.log(`Chromium ${browser.version()}, load average ${loadavg()[0]?.toFixed(1)}`);
    await work(browser, url);
  } finally {
    await browser.close();
    server.kill();
    await once(server, "exit");
    rmSync(home, { recursive: true, force: true });
  }
}
