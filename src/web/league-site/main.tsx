/** The script and styles of the pages that `arena --html` and `--feedback` write. */

import type { ReactNode } from "react";
import { takeGames } from "../../games/generic/scripts.ts";
import { games } from "../../games/index.ts";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/pages.css";
import "./site.css";
import { createRoot } from "react-dom/client";
import { gunzip } from "../../client/gzip.ts";
import { MAX_FILE_BYTES } from "../../core/limits.ts";
import { readMatch } from "../../core/read-match.ts";
import { ReplayPlayer } from "../match/replay-player.tsx";
import { LinkButton } from "../ui/button.tsx";

/** A loaded game's script has run before this one. */
const allGames = Promise.all([...games, ...takeGames()]);
const stage = document.getElementById("app") as HTMLElement;
const root = createRoot(stage);

/** A page opened from disk may not fetch, so it holds its records: gzipped, in base 64. */
async function showReplay(packed: string, tools?: ReactNode): Promise<void> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const match = readMatch(await allGames, await gunzip(bytes, MAX_FILE_BYTES));
  root.render(
    match.ok ? <ReplayPlayer key={packed} match={match.value} tools={tools} /> : <p>{match.message}</p>,
  );
}

/** A student's feedback gives way to the replay whose link was followed. */
function showFeedback(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-record]")];
  const record = links.find(({ hash }) => hash === location.hash)?.dataset.record;
  document.querySelector(".league")?.toggleAttribute("hidden", record !== undefined);
  if (record === undefined) root.render(null);
  else showReplay(record, <LinkButton href="#its-worst-matches">Back to your feedback</LinkButton>);
}

if (stage.dataset.record) showReplay(stage.dataset.record);
else {
  addEventListener("hashchange", showFeedback);
  showFeedback();
}
