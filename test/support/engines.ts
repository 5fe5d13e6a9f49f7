/** The three engines, behind the little that a test of them all needs. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { expect } from "vitest";
import { launchChromium } from "./chromium.ts";
import { freePort } from "./ports.ts";
import { firefoxPath, webKitPaths } from "./programs.ts";

export interface Engine {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, at a point of the window. */
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Playwright and Puppeteer agree on this much. */
function engineOf(browser, page): Engine {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

/** An ordinary Firefox. Playwright drives only a build of its own, so this takes Puppeteer. */
export async function launchFirefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    // No name resolves, so Firefox cannot reach beyond this machine.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
  return engineOf(browser, await browser.newPage());
}

/** WebKitGTK on a display of its own, through plain WebDriver calls. */
export async function launchWebKit(): Promise<Engine> {
  const paths = webKitPaths();
  const xvfb = spawn(paths.xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const DISPLAY = `:${String(await once(xvfb.stdout, "data")).trim()}`;
  const port = await freePort();
  const driver = spawn(paths.driver, [`--port=${port}`], {
    env: { ...process.env, DISPLAY },
    stdio: "ignore",
  });
  const stop = () => [driver, xvfb].map((child) => child.kill());
  const call = async (method: string, path: string, body?: unknown) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  };
  const openSession = async () => {
    await expect.poll(() => call("GET", "/status")).toMatchObject({ ready: true });
    const { sessionId } = await call("POST", "/session", { capabilities: {} });
    return `/session/${sessionId}`;
  };
  const session = await openSession().catch((error) => {
    stop();
    throw error;
  });
  const post = (path: string, body = {}) => call("POST", session + path, body);
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (expression) => post("/execute/sync", { script: `return (${expression})`, args: [] }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => call("DELETE", session).finally(stop),
  };
}

async function launchBlink(): Promise<Engine> {
  const browser = await launchChromium();
  return engineOf(browser, await browser.newPage());
}

export const ENGINES = { Chromium: launchBlink, Firefox: launchFirefox, WebKit: launchWebKit };
