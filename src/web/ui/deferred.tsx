import type { FunctionComponent, ReactNode } from "react";
import { whenReady } from "./page.tsx";
import { useLoad } from "./use-load.ts";

export const NOT_LOADED = "Part of Rushambo could not be loaded. Check the connection, and try again.";

/** A component whose code is fetched when it is first drawn. React's `lazy` would hold it back for 300 ms. */
export function deferred<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return function Deferred(props: Props): ReactNode {
    const loading = useLoad(async () => {
      Loaded ??= await load().catch(() => Promise.reject(new Error(NOT_LOADED)));
    });
    return Loaded ? <Loaded {...props} /> : whenReady(loading, () => null);
  };
}
