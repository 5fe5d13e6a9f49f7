/** The script and styles of the site that `arena --html` writes. Only its replay pages run the script. */
import { games } from "../../games/index.ts";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/pages.css";
import "./site.css";
import { createRoot } from "react-dom/client";
import { readMatch } from "../../core/read-match.ts";
import { ReplayPlayer } from "../match/replay-player.tsx";

/** A page opened from disk may not fetch, so it holds its record: gzipped, in base 64. */
async function showReplay(root: HTMLElement): Promise<void> {
  const bytes = Uint8Array.from(atob(root.dataset.record ?? ""), (character) => character.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const match = readMatch(games, await new Response(unzipped).text());
  createRoot(root).render(match.ok ? <ReplayPlayer match={match.value} /> : <p>{match.message}</p>);
}

showReplay(document.getElementById("app") as HTMLElement);
