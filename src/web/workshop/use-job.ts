import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../core/result.ts";

export interface Job {
  /** What is being done, if anything. */
  readonly activity: string | undefined;
  /** Why the last job failed. */
  readonly problem: string | undefined;
  /** Stops any other job first. */
  start(activity: string, work: (signal: AbortSignal) => Promise<void>): void;
  stop(): void;
}

/** One job at a time, which ends when its screen does. */
export function useJob(): Job {
  const [{ activity, problem }, setState] = useState<Partial<Pick<Job, "activity" | "problem">>>({});
  const running = useRef<{ readonly stopper: AbortController; readonly ended: Promise<unknown> }>(undefined);
  useEffect(() => () => running.current?.stopper.abort(), []);
  return {
    activity,
    problem,
    start(next, work) {
      const earlier = running.current;
      earlier?.stopper.abort();
      const stopper = new AbortController();
      const { signal } = stopper;
      setState({ activity: next });
      const ended = Promise.resolve(earlier?.ended)
        .then(() => (signal.aborted ? undefined : work(signal)))
        .then(
          () => signal.aborted || setState({}),
          (error) => signal.aborted || setState({ problem: messageOf(error) }),
        );
      running.current = { stopper, ended };
    },
    stop() {
      running.current?.stopper.abort();
      setState({});
    },
  };
}
