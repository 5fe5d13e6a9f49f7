/** The entry point of a worker thread: a referee that takes its orders from a `Job`. */
import { parentPort, workerData } from "node:worker_threads";
import type { Order } from "./job.ts";
import { Referee } from "./referee.ts";

const referee = new Referee(workerData);
let playing: Promise<void> | undefined;

parentPort?.on("message", async (order: Order) => {
  if (typeof order === "object") {
    playing = referee.play(order).then((results) => parentPort?.postMessage(results));
    return;
  }
  await referee[order]();
  await playing;
  parentPort?.close();
});
