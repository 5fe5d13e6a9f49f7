/** The entry point of a worker thread: a referee that is called through a `RefereeThread`. */

import { workerData } from "node:worker_threads";
import { expose } from "comlink";
import { games } from "../../games/index.ts";
import { sharedGames } from "../../loading/run.ts";
import { Referee } from "./referee.ts";

// The port keeps its messages until it has a listener.
void sharedGames().then((loaded) => expose(new Referee([...games, ...loaded]), workerData.port));
