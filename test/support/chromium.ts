import { type Browser, chromium } from "playwright-core";
import { chromiumPath } from "./programs.ts";

/** A made-up name for loopback. A page from it is not a secure context, as on a home network. */
export const HOME_NETWORK_HOST = "games.test";

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath(),
    // No other name resolves, so neither a page nor Chromium itself can reach beyond this machine.
    args: [
      `--host-resolver-rules=MAP ${HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      ...flags,
    ],
  });
}
