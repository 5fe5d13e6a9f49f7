import { type ReactNode, useMemo, useState } from "react";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { useKeys, useStage } from "../hooks.ts";
import { wrap } from "../io/text.ts";
import { Page } from "../parts/page.tsx";
import { Sheet } from "../parts/sheet.tsx";

export const RULES_KEYS = ["i", "="];

function RulesSheet({ game, config }: { game: Game; config: unknown }): ReactNode {
  const { device } = useStage().shell;
  const text = useMemo(() => game.wording.rules(config, device.readFile), [game, config, device]);
  return <Sheet title="Rules" lines={(width) => wrap(text, width)} />;
}

/** The rules of the match at hand. Before a first match, any key goes on to it. */
export function Rules({
  game,
  config,
  isFirst,
}: {
  game: Game;
  config: unknown;
  isFirst?: boolean;
}): ReactNode {
  const { shell } = useStage();
  const run = (): void => shell.back();
  useKeys([{ keys: ["enter", ...RULES_KEYS], label: "play", run }], "page");
  useKeys([isFirst && { keys: [], accepts: (key) => /^[a-z ]$/i.test(key), run }], "page");
  return (
    <Page
      title={game.title}
      subtitle={game.wording.variant(config)}
      status={isFirst ? "Press Enter to play. The i key shows this again." : ""}
    >
      <RulesSheet game={game} config={config} />
    </Page>
  );
}

/** The usual rules of every game. */
export function Rulebook({ games }: { games: readonly Game[] }): ReactNode {
  const [place, setPlace] = useState(0);
  const game = at(games, place);
  const config = useMemo(() => unwrap(game.rules.configure({})), [game]);
  useKeys([
    {
      keys: ["right", "l", "tab"],
      shown: "←→",
      label: "game",
      run: () => setPlace((place + 1) % games.length),
    },
    { keys: ["left", "h", "shift+tab"], run: () => setPlace((place + games.length - 1) % games.length) },
  ]);
  return (
    <Page title={game.title} note={`${place + 1} of ${games.length}`}>
      <RulesSheet key={game.id} game={game} config={config} />
    </Page>
  );
}
