import "./tournament.css";
import { type ReactNode, useMemo, useState } from "react";
import { type Field, type SetupStart, startSetup } from "../../client/setup/form.ts";
import { type TournamentChoices, tournamentFields } from "../../client/tournament/form.ts";
import { createTournament, tournamentTermsOf } from "../../client/tournament/open-lobby.ts";
import type { Game } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { RawSettings } from "../../core/settings.ts";
import type { TournamentLink } from "../../protocol/link.ts";
import { device } from "../device/device.ts";
import { detectServer, SERVER } from "../online/server.ts";
import { linkedKey } from "../private-key.ts";
import { go, href } from "../routes.ts";
import { Fields } from "../screens/fields.tsx";
import { MatchForm } from "../screens/match-form.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { useRequest } from "../ui/use-request.ts";

type GameSetup = SetupStart & { readonly game: Game };

function gameField(setups: readonly GameSetup[], { game }: GameSetup): Field<GameSetup> {
  const titles = setups.map((each) => each.game.title);
  return {
    key: "game",
    kind: "choice",
    label: "Game",
    help: game.tagline,
    value: game.title,
    placeholder: "",
    options: titles,
    set: (title) => at(setups, titles.indexOf(title)),
  };
}

function OrganiserForm({ setups }: { readonly setups: readonly GameSetup[] }): ReactNode {
  const [setup, setSetup] = useState(at(setups, 0));
  const [terms, setTerms] = useState<TournamentChoices>({});
  const { refusal, send } = useRequest();
  const { game, choices } = setup;
  const proposal = useMemo(() => ({ game, settings: choices.settings, ...terms }), [game, choices, terms]);
  const proposed = useMemo(() => tournamentTermsOf(proposal), [proposal]);

  const goTo = (link: TournamentLink): void => {
    // The key is handed on as well as stored, for a browser that keeps nothing.
    linkedKey.set(link);
    go(href("t", link.id));
  };
  const create = (): Promise<void> => send(() => createTournament(device, SERVER, proposal), goTo);
  return (
    <Page
      title="Run a tournament"
      subtitle="You get one link for all the players. You need not play, and nobody needs an account."
      game={game.id}
      className="organise"
    >
      <MatchForm
        {...setup}
        heading="The tournament"
        defaults={proposed.ok ? (proposed.value.config as RawSettings) : undefined}
        action="Get a link"
        refusal={refusal}
        onChange={(changed) => setSetup({ ...setup, choices: changed })}
        onSubmit={create}
      >
        <Fields fields={[gameField(setups, setup)]} onChange={setSetup} />
        <Fields fields={tournamentFields(terms)} onChange={setTerms} />
      </MatchForm>
    </Page>
  );
}

export function Organise(): ReactNode {
  const loaded = useLoad(async () => {
    if (!(await detectServer()))
      throw new Error("A tournament needs a Rushambo server, and none answers here.");
    return Promise.all(
      device.games.map(async (game) => ({ game, ...(await startSetup(device, game, { people: 1 })) })),
    );
  });
  return whenReady(loaded, (setups) => <OrganiserForm setups={setups} />);
}
