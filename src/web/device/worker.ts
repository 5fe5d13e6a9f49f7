import { messageOf } from "../../core/result.ts";
import { type Answer, jobs, type Order } from "./jobs.ts";

const answer = (message: Answer): void => postMessage(message);

addEventListener("message", async ({ data: { id, job, input } }: MessageEvent<Order>) => {
  try {
    answer({ id, output: await jobs[job](input as never, (progress) => answer({ id, progress })) });
  } catch (error) {
    answer({ id, error: messageOf(error) });
  }
});
