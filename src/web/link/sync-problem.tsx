import type { ReactNode } from "react";
import { isTemporary } from "../../client/online/retry.ts";
import { href } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { useSignal } from "../ui/signal.ts";
import { lastSync } from "./syncing.ts";

/** Says why this browser has stopped syncing, unless that will pass by itself. */
export function SyncProblem(): ReactNode {
  const synced = useSignal(lastSync);
  if (!synced || synced.ok || isTemporary(synced)) return null;
  return (
    <div role="status" className="card stack">
      <p className="refusal">This browser is not in sync. {synced.message}</p>
      <div className="row">
        <LinkButton icon="link" href={href("link")}>
          {synced.code === "revoked" ? "Paste the new link" : "See the link"}
        </LinkButton>
      </div>
    </div>
  );
}
