/** The views that the browser shows in a dialog. The others are pages. */
import type { ReactNode } from "react";
import type { View } from "../../client/actions/action.ts";
import { runInNewWorker } from "../device/job-worker.ts";
import { loadRecord } from "../match/open-match.ts";
import { RulesOf } from "../match/rules-of.tsx";
import { UNSAVED } from "../routes.ts";
import { deferred } from "../ui/deferred.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Lines } from "../ui/lines.tsx";
import { useLoad } from "../ui/use-load.ts";

const ShownLink = deferred(async () => (await import("../online/invite-link.tsx")).ShownLink);

function Verdict({ id = UNSAVED }: { readonly id?: string }): ReactNode {
  const verdict = useLoad(async (signal) => {
    const { record } = await loadRecord(id);
    return runInNewWorker((jobs) => jobs.verify(record), signal);
  });
  return (
    <div role="status" className="stack">
      {!verdict && <p className="soft">Replaying every move, and checking every seal…</p>}
      {verdict && <Lines lines={verdict.ok ? verdict.value : [`Not verified: ${verdict.message}`]} />}
    </div>
  );
}

export function ViewDialog({ view, onClose }: { readonly view: View; onClose(): void }): ReactNode {
  const dialog = (title: string, content: ReactNode): ReactNode => (
    <Dialog title={title} onClose={onClose}>
      {content}
    </Dialog>
  );
  if (view.page === "rules") return dialog(`Rules of ${view.game.title}`, <RulesOf {...view} />);
  if (view.page === "text") return dialog(view.title, <Lines lines={view.lines} />);
  if (view.page === "verify") return dialog("Was it fair?", <Verdict id={view.record.id} />);
  return (
    view.page === "link" &&
    dialog(
      view.heading ?? (view.isPrivate ? "Move to another device" : "Share the link"),
      <ShownLink {...view} />,
    )
  );
}
