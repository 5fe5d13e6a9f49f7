import { MAX_TIMEOUT_MS } from "../../../core/time.ts";
import { NOT_LOADED } from "../../ui/deferred.tsx";
import { type Answer, type Ask, answerShape, type Boot } from "../runtime/messages.ts";
import { downloadGames, downloadPython, downloadRuntime } from "./downloads.ts";

/** Python starts in seconds, but a slow device may need far longer. */
const BOOT_MS = 120_000;

/** A worker with no network, no storage and no way to the page. `public/sandbox.html` says how. */
export class Sandbox {
  /** Whether it can run another program. */
  isReusable = true;
  readonly #frame = Object.assign(document.createElement("iframe"), { src: "sandbox.html", hidden: true });
  readonly #channel = new MessageChannel();
  #settle: ((answer: Answer | undefined) => void) | undefined;
  #isClosed = false;

  static async open(withPython: boolean): Promise<Sandbox> {
    const [runtime, games, python] = await Promise.all([
      downloadRuntime(),
      downloadGames(),
      withPython ? downloadPython() : undefined,
    ]);
    const sandbox = new Sandbox();
    const hasLoaded = await sandbox.#load(runtime);
    const booted = hasLoaded ? await sandbox.request({ type: "boot", games, python }, BOOT_MS) : undefined;
    if (booted && !booted.fault) return sandbox;
    sandbox.close();
    throw new Error(booted?.fault ? `This browser cannot run the bot: ${booted.fault.detail}` : NOT_LOADED);
  }

  /** It closes the sandbox, and gives `undefined`, unless a proper answer comes in time. */
  request(request: Boot | Ask, timeMs: number): Promise<Answer | undefined> {
    if (this.#isClosed) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.close(), Math.min(timeMs, MAX_TIMEOUT_MS));
      this.#settle = (answer) => {
        clearTimeout(timer);
        this.#settle = undefined;
        resolve(answer);
      };
      this.#channel.port1.postMessage(request);
    });
  }

  /** Ends the worker, whatever it is doing, and drops any messages that it has sent. */
  close(): void {
    [this.#isClosed, this.isReusable] = [true, false];
    this.#channel.port1.close();
    this.#frame.remove();
    this.#settle?.(undefined);
  }

  async #load(runtime: ArrayBuffer): Promise<boolean> {
    await new Promise((resolve) => {
      this.#frame.addEventListener("load", resolve);
      document.body.append(this.#frame);
    });
    this.#channel.port1.onmessage = ({ data }) => {
      const answer = answerShape.safeParse(data).data;
      if (answer?.isSpent) this.isReusable = false;
      if (answer && this.#settle) this.#settle(answer);
      else this.close();
    };
    const page = this.#frame.contentWindow;
    if (page?.length) page[0]?.postMessage(runtime, "*", [this.#channel.port2]);
    return Boolean(page?.length);
  }
}
