import type { ReactNode } from "react";
import { Page } from "../ui/page.tsx";

export function Reconnecting({ reason }: { readonly reason: string }): ReactNode {
  return (
    <Page title="Reconnecting" className="lobby">
      <p className="card">{reason} This page keeps trying.</p>
    </Page>
  );
}
