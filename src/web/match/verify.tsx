import { type ReactNode, useState } from "react";
import { runInNewWorker } from "../device/job-worker.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Lines } from "../ui/lines.tsx";
import { useLoad } from "../ui/use-load.ts";
import { recordOf } from "./open-match.ts";

function Verdict({ id }: { readonly id: string }): ReactNode {
  const verdict = useLoad(async (signal) => {
    const record = await recordOf(id);
    return runInNewWorker((jobs) => jobs.verify(record), signal);
  });
  return (
    <div role="status" className="stack">
      {!verdict && <p className="soft">Replaying every move, and checking every seal…</p>}
      {verdict && <Lines lines={verdict.ok ? verdict.value : [`Not verified: ${verdict.message}`]} />}
    </div>
  );
}

/** Replays a match's record under the rules, and checks its seals. */
export function Verify({ id }: { readonly id: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="check" onPress={() => setOpen(true)}>
        Verify
      </Button>
      {isOpen && (
        <Dialog title="Was it fair?" onClose={() => setOpen(false)}>
          <Verdict id={id} />
        </Dialog>
      )}
    </>
  );
}
