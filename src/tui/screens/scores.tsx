import type { ReactNode } from "react";
import { formatScores } from "../../terminal/reports.ts";
import { useScreen, useStored } from "../hooks.ts";
import { Page } from "../parts/page.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";

export function Scores(): ReactNode {
  const { device } = useScreen().shell;
  const lines = useStored(() => formatScores(device, device.games));
  return (
    <Page title="Scores">
      <ScrollView title="Ratings, leaderboards and wins" lines={() => lines ?? []} />
    </Page>
  );
}
