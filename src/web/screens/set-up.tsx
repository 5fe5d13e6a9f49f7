import { type ReactNode, useState } from "react";
import { completed, playerFields, type SetupStart, startSetup } from "../../client/setup/form.ts";
import { type Choices, makeSetup } from "../../client/setup/setup.ts";
import { findGame } from "../../core/find-game.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { startMatch } from "../match/open-match.ts";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Fields } from "./fields.tsx";
import { MatchForm } from "./match-form.tsx";

function LocalForm({ game, choices: first, lists }: SetupStart & { readonly game: Game }): ReactNode {
  const [{ choices, refusal }, setForm] = useState<{ choices: Choices; refusal?: string }>({
    choices: first,
  });
  const change = (next: Choices): void => setForm({ choices: next });
  const start = (): void => {
    const setup = makeSetup(game, completed(choices));
    if (setup.ok) void startMatch(game, completed(choices));
    else setForm({ choices, refusal: setup.message });
  };
  return (
    <Page title={`Set up ${game.title}`} subtitle={game.tagline} game={game.id}>
      <MatchForm {...{ game, choices, lists, refusal }} action="Start" onChange={change} onSubmit={start}>
        <Fields fields={playerFields(game, choices)} onChange={change} />
      </MatchForm>
    </Page>
  );
}

export function SetUp({ id }: { readonly id: string }): ReactNode {
  const loaded = useLoad(async () => {
    const game = unwrap(findGame(device.games, id));
    return { game, ...(await startSetup(device, game)) };
  });
  return whenReady(loaded, (start) => <LocalForm {...start} />);
}
