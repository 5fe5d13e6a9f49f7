import { type ReactNode, useState } from "react";
import { retrying } from "../../client/online/retry.ts";
import { type Result, unwrap } from "../../core/result.ts";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";

interface ConnectingProps<Value> {
  /** One attempt. The signal aborts when the page is left. */
  connect(signal: AbortSignal): Promise<Result<Value>>;
  children(connected: Value): ReactNode;
}

/** Connects to a match or a tournament, and keeps trying through an outage. */
export function Connecting<Value>({ connect, children }: ConnectingProps<Value>): ReactNode {
  const [outage, setOutage] = useState("");
  const connected = useLoad((signal) =>
    retrying(
      () => connect(signal),
      signal,
      ({ message }) => setOutage(message),
    ).then(unwrap),
  );
  if (connected || !outage) return whenReady(connected, children);
  return (
    <Page title="Reconnecting" className="lobby">
      <p className="card">{outage} This page keeps trying.</p>
    </Page>
  );
}
