import type { FunctionComponent, ReactNode } from "react";
import { whenReady } from "./page.tsx";
import { useLoad } from "./use-load.ts";

export const NOT_LOADED = "Part of Rushambo could not be loaded. Check the connection, and try again.";

export interface Deferred<Props> extends FunctionComponent<Props> {
  /** Loads the code ahead, for a parent that must not render without it. */
  readonly fetch: () => Promise<void>;
}

/** A component whose code is fetched when it is first drawn. Unlike `lazy`, it can also be loaded ahead. */
export function deferred<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): Deferred<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const fetch = async (): Promise<void> => {
    Loaded ??= await load().catch(() => Promise.reject(new Error(NOT_LOADED)));
  };
  function Loader(props: Props): ReactNode {
    const fetched = useLoad(fetch);
    return Loaded ? <Loaded {...props} /> : whenReady(fetched, () => null);
  }
  return Object.assign(Loader, { fetch });
}
