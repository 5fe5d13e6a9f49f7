/** Paced matches on a thread of their own, so that the work of other clients does not count as the server's delay. */
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { playPaced } from "./load.ts";

const { url, matches }: { url: string; matches: number } = workerData;
const port = parentPort as MessagePort;
const load = await playPaced([{ url }], { game: "rps", config: { throws: 10_000 } }, matches);
// Each message is answered with the latencies since the last.
port.on("message", () => port.postMessage(load.latencies.splice(0)));
