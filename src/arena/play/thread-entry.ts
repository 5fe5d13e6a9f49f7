/** The entry point of a worker thread: a referee that is called through a `RefereeThread`. */

import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { games } from "../../games/index.ts";
import { Referee } from "./referee.ts";

expose(new Referee(games), workerData.port);
