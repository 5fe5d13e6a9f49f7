import type { ReactNode } from "react";
import { games } from "../../games/index.ts";
import { formatScores } from "../../terminal/reports.ts";
import { useStage, useStored } from "../hooks.ts";
import { Page } from "../parts/page.tsx";
import { Sheet } from "../parts/sheet.tsx";

export function Scores(): ReactNode {
  const { device } = useStage().shell;
  const lines = useStored(() => formatScores(device, games));
  return (
    <Page title="Scores">
      <Sheet title="Ratings, leaderboards and wins" lines={() => lines ?? []} />
    </Page>
  );
}
