import { type ReactNode, useMemo, useState } from "react";
import { showRules } from "../../client/actions/common.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { wrap } from "../../terminal/text.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { Page } from "../parts/page.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";

function RulesText({ game, config }: { game: Game; config: unknown }): ReactNode {
  const { device } = useScreen().shell;
  const text = useMemo(() => game.wording.rules(config, device.readFile), [game, config, device]);
  return <ScrollView title="Rules" lines={(width) => wrap(text, width)} />;
}

/** The rules of the current match. Before a first match, Enter, Space or any letter starts play. */
export function Rules({
  game,
  config,
  isFirst,
}: {
  game: Game;
  config: unknown;
  isFirst?: boolean;
}): ReactNode {
  const { shell } = useScreen();
  const run = (): void => shell.back();
  useKeys([{ keys: ["enter", ...showRules(game, config).keys], label: "play", run }], "page");
  useKeys([isFirst && { keys: [], accepts: (key) => /^[a-z ]$/i.test(key), run }], "page");
  return (
    <Page
      title={game.title}
      subtitle={game.wording.variant(config)}
      status={isFirst ? "Press Enter to play. The i key shows this again." : ""}
    >
      <RulesText game={game} config={config} />
    </Page>
  );
}

/** The default rules of every game. */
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
      <RulesText key={game.id} game={game} config={config} />
    </Page>
  );
}
