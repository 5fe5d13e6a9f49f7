import type { ReactNode } from "react";
import type { Language } from "../../client/workshop/versions.ts";
import { Button } from "../ui/button.tsx";
import { useSignal } from "../ui/signal.ts";
import { useLoad } from "../ui/use-load.ts";
import { keepOffline } from "./offline.ts";
import { pythonDownloaded } from "./sandbox/downloads.ts";
import { isStartingPython, readyFor } from "./sandbox/pool.ts";
import type { Job } from "./use-job.ts";

/** Without a `share`, the bar only shows that something is going on. */
export function Bar({ label, share }: { readonly label: string; readonly share?: number }): ReactNode {
  return (
    <p className="labelled-bar">
      {label}…
      {share === undefined ? (
        <progress key="busy" aria-label={label} />
      ) : (
        <progress aria-label={label} value={share} />
      )}
    </p>
  );
}

interface ProgressProps {
  readonly job: Job;
  readonly share: number | undefined;
  readonly language: Language;
  onStop(): void;
}

/** The line under the editor. It has Python ready before Run is pressed, which runs none of the bot's code. */
export function Progress({ job, share, language, onStop }: ProgressProps): ReactNode {
  const ready = useLoad(
    () => readyFor(language).then(() => keepOffline(language)),
    `${language} ${job.activity}`,
  );
  const [downloaded, isStarting] = [
    useSignal(pythonDownloaded),
    useSignal(isStartingPython) && language === "python",
  ];
  const problem = job.problem ?? (ready?.ok === false && !job.activity ? ready.message : undefined);
  let shown = (
    <p className="soft">
      <kbd>Ctrl</kbd> <kbd>Enter</kbd> plays a match. <kbd>Esc</kbd> and then <kbd>Tab</kbd> leaves the
      editor.
    </p>
  );
  if (problem)
    shown = (
      <p className="refusal" role="alert">
        {problem}
      </p>
    );
  if (job.activity) shown = <Bar label={job.activity} share={share} />;
  if (isStarting && downloaded < 1) shown = <Bar label="Loading Python" share={downloaded} />;
  else if (isStarting) shown = <Bar label="Starting Python" />;
  return (
    <div className="activity">
      {shown}
      {job.activity && <Button onPress={onStop}>Stop</Button>}
    </div>
  );
}
