/** The worker inside a sandbox. It is built into one script, since it can load nothing. */

import { BotQuestions } from "../../../core/bot-questions.ts";
import { findGame } from "../../../core/find-game.ts";
import type { StartMessage } from "../../../core/protocol.ts";
import { messageOf, unwrap } from "../../../core/result.ts";
import { takeGames } from "../../../games/generic/scripts.ts";
import { games as builtIn } from "../../../games/index.ts";
import * as library from "../../../library/index.ts";
import { javaScriptRunner } from "./javascript.ts";
import type { Answer, Ask, Boot } from "./messages.ts";
import { startPython } from "./python.ts";
import { runScript, scriptAddress } from "./scripts.ts";
import { type Runner, Streams } from "./streams.ts";

const games = [...builtIn];
let python: Runner | undefined;
let run: { readonly streams: Streams; resume(): void } | undefined;

async function answer(request: Boot | Ask): Promise<Answer> {
  if (request.type === "boot") {
    for (const script of request.games) runScript(scriptAddress(script));
    games.push(...(await Promise.all(takeGames())));
    python = request.python && (await startPython(request.python));
    return { stderr: "" };
  }
  const { code, messages } = request;
  if (code) {
    const streams = new Streams(
      new BotQuestions(unwrap(findGame(games, (messages[0] as StartMessage).game))),
    );
    // As in the arena, only TypeScript can import the library.
    const isTyped = code.language === "ts";
    const start = python ?? javaScriptRunner(isTyped ? { rushambo: library } : {}, isTyped);
    run = { streams, resume: start(code.text, streams) };
  }
  if (!run) throw new Error("No program was given.");
  return { ...(await run.streams.ask(request, run.resume)), isSpent: !python };
}

addEventListener(
  "message",
  ({ ports: [port] }) => {
    if (!port) return;
    const reply = port.postMessage.bind(port) as (answer: Answer) => void;
    port.onmessage = ({ data }) =>
      answer(data).then(reply, (error) =>
        reply({
          fault: { reason: "crash", detail: messageOf(error).slice(0, 1000) },
          stderr: "",
          isSpent: true,
        }),
      );
  },
  { once: true },
);
