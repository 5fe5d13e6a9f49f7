import type { ReactNode } from "react";
import { keyed } from "./keyed.ts";

/** A paragraph for each sentence. */
export function Lines({ lines }: { readonly lines: readonly string[] }): ReactNode {
  return keyed(lines).map(([key, line]) => <p key={key}>{line}</p>);
}
