/** `#/workshop/<game>`, and `#/workshop/<game>/<what a link carries>`. */
import "../match/stage.css";
import "./workshop.css";
import { type ReactNode, useEffect, useState } from "react";
import { readStored, writeStored } from "../../client/stored.ts";
import { Drafts } from "../../client/workshop/drafts.ts";
import { parseShared } from "../../client/workshop/sharing.ts";
import { findGame } from "../../core/find-game.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { GameBox } from "../games/game-box.tsx";
import { gameScreenOf } from "../games/index.ts";
import { href, useRoute } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { assignedConditions, defaultConditions } from "./assignment.ts";
import { Bench, type BenchProps } from "./bench.tsx";

/** Bots meet in matches of two seats. */
const isForTwo = ({ seats }: Game): boolean => seats.min <= 2 && seats.max >= 2;

function Choice(): ReactNode {
  return (
    <Page
      title="Write a bot"
      subtitle="In Python, JavaScript or TypeScript, here in your browser."
      className="home"
    >
      <ul className="boxes">
        {device.games.filter(isForTwo).map((game) => (
          <GameBox key={game.id} game={game}>
            <p className="tagline">{game.tagline}</p>
            <div className="row">
              <LinkButton
                className="primary"
                href={href("workshop", game.id)}
                aria-label={`Write a bot for ${game.title}`}
              >
                Write a bot
              </LinkButton>
            </div>
          </GameBox>
        ))}
      </ul>
    </Page>
  );
}

async function load(id: string, token: string): Promise<BenchProps> {
  const game = unwrap(findGame(device.games, id));
  if (!isForTwo(game)) throw new Error(`The workshop is for games of two seats, and ${game.title} has none.`);
  const { code, assignment } = token ? unwrap(await parseShared(token)) : {};
  const key = `assignment:${game.id}`;
  const assigned = assignedConditions(game, assignment ?? (await readStored(device, key)));
  if (assignment) {
    if (!assigned.ok) throw new Error(`The assignment in this link cannot be used. ${assigned.message}`);
    await writeStored(device, key, assignment);
    if (!code) history.replaceState(null, "", href("workshop", game.id));
  }
  const drafts = new Drafts(device, game.id);
  await Promise.all([drafts.sync(), gameScreenOf(game).MatchView.fetch()]);
  const conditions = unwrap(assigned.ok ? assigned : defaultConditions(game));
  return { drafts, conditions, linked: code, opensAt: assignment ? "Levels" : "Guide" };
}

function Opened({ id }: { readonly id: string }): ReactNode {
  const { part } = useRoute();
  return whenReady(
    useLoad(() => load(id, part)),
    (loaded) => <Bench {...loaded} />,
  );
}

export function Workshop({ id }: { readonly id: string }): ReactNode {
  // Each link that is opened starts afresh. Taking one out of the address bar fires no event.
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const count = (): void => setVisits((before) => before + 1);
    addEventListener("hashchange", count);
    return () => removeEventListener("hashchange", count);
  }, []);
  return id ? <Opened key={visits} id={id} /> : <Choice />;
}
