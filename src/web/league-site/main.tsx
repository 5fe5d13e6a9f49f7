/** The script and styles of the pages that `arena --html` and `--feedback` write. */
import { games } from "../../games/index.ts";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/pages.css";
import "./site.css";
import { createRoot } from "react-dom/client";
import { readMatch } from "../../core/read-match.ts";
import { ReplayPlayer } from "../match/replay-player.tsx";

const stage = document.getElementById("app") as HTMLElement;
const root = createRoot(stage);

/** A page opened from disk may not fetch, so it holds its records: gzipped, in base 64. */
async function showReplay(packed: string): Promise<void> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const match = readMatch(games, await new Response(unzipped).text());
  root.render(match.ok ? <ReplayPlayer key={packed} match={match.value} /> : <p>{match.message}</p>);
}

if (stage.dataset.record) showReplay(stage.dataset.record);
for (const button of document.querySelectorAll<HTMLElement>("button[data-record]")) {
  button.addEventListener("click", async () => {
    await showReplay(button.dataset.record ?? "");
    requestAnimationFrame(() => stage.scrollIntoView());
  });
}
