/** The entry point of a worker thread: a referee that is called through a `RefereeThread`. */
import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { Referee } from "./referee.ts";

expose(new Referee(), workerData.port);
