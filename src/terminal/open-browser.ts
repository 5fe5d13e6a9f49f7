import { spawn } from "node:child_process";
import { warn } from "./output.ts";

const OPENERS: Readonly<Partial<Record<NodeJS.Platform, string>>> = { darwin: "open", win32: "explorer" };

/** Opens an address in the program that `BROWSER` names, else in the system's usual browser. */
export function openBrowser(url: string): void {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => warn(`No browser could be started. Open ${url} yourself.`))
    .unref();
}
