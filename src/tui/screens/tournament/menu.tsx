/** Organising a tournament, and going back to one. */

import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { type KeptLists, settingFields, startSetup } from "../../../client/setup/form.ts";
import type { Choices } from "../../../client/setup/setup.ts";
import { type TournamentChoices, tournamentFields } from "../../../client/tournament/form.ts";
import { type KeptTournament, keptTournaments } from "../../../client/tournament/kept-tournaments.ts";
import { tournamentTermsOf } from "../../../client/tournament/open-lobby.ts";
import type { Game } from "../../../core/game.ts";
import { ok, unwrap } from "../../../core/result.ts";
import type { RawSettings } from "../../../core/settings.ts";
import { hostTournament } from "../../../hosting/tournament-session.ts";
import { formatTime } from "../../../terminal/reports.ts";
import { spaceBetween } from "../../../terminal/text.ts";
import { useKeys, useScreen, useStored } from "../../hooks.ts";
import { Form } from "../../parts/form.tsx";
import { Page } from "../../parts/page.tsx";
import { faint } from "../../theme.ts";
import { Choice, gameItems } from "../choice.tsx";
import { linkItem } from "../friends.tsx";
import { ListPage } from "../list-page.tsx";
import { useAccess, whileConnecting } from "../online-fields.ts";
import { inputsOf, Preview } from "../setup.tsx";
import { attend, openTournament } from "./lobby.tsx";

const MOST_TITLES = 5;

function Organise({ game, lists }: { game: Game; lists: KeptLists }): ReactNode {
  const { shell } = useScreen();
  const access = useAccess("tournament");
  const [choices, setChoices] = useState<Choices>({});
  const [chosen, setChosen] = useState<TournamentChoices>({});
  const proposal = useMemo(() => ({ game, settings: choices.settings, ...chosen }), [game, choices, chosen]);
  const terms = useMemo(() => tournamentTermsOf(proposal), [proposal]);
  const defaults = terms.ok ? (terms.value.config as RawSettings) : undefined;
  const open = async (): Promise<void> => {
    unwrap(terms);
    shell.replace(
      await whileConnecting(shell, () =>
        hostTournament(shell.device, proposal, access.where()).then((session) => attend(shell, session)),
      ),
    );
  };
  useKeys([{ keys: ["enter"], label: "get the link", run: open }], "game");
  const fields = [
    ...access.fields,
    ...inputsOf(tournamentFields(chosen), setChosen),
    ...inputsOf(settingFields(game, choices, lists, defaults), setChoices),
  ];
  return (
    <Page
      title={game.title}
      subtitle="a tournament"
      status={
        terms.ok ? `Press Enter for the link. Each match: ${game.wording.variant(terms.value.config)}.` : ""
      }
    >
      <Form title="Set-up" fields={fields} />
      <Preview game={game} config={terms.ok ? ok(terms.value.config) : terms} />
    </Page>
  );
}

function useKeptTournaments(): readonly KeptTournament[] {
  const { device } = useScreen().shell;
  return useStored(() => keptTournaments(device)) ?? [];
}

function KeptTournaments(): ReactNode {
  const { shell } = useScreen();
  const open = async (kept: KeptTournament): Promise<void> =>
    shell.open(await whileConnecting(shell, () => openTournament(shell, kept)));
  return (
    <ListPage
      title="Your tournaments"
      heading="Tournaments"
      rows={useKeptTournaments()}
      whenEmpty="This device is in no tournament."
      drawRow={({ title, hasEnded, keptAt }, width) =>
        spaceBetween(title, faint(`${hasEnded ? "finished  " : ""}${formatTime(keptAt)}`), width)
      }
      actionsOf={(kept) => [{ id: "open", label: "Open", keys: ["enter", " "], run: () => open(kept) }]}
    />
  );
}

export function Tournaments(): ReactNode {
  const { shell } = useScreen();
  const titles = useKeptTournaments().map(({ title }) => title);
  const setUp = async (game: Game): Promise<ReactElement> => (
    <Organise game={game} lists={(await startSetup(shell.device, game)).lists} />
  );
  const kept = {
    key: "c",
    label: "Your tournaments",
    about: titles.slice(0, MOST_TITLES).join("\n") || "A tournament that you play in or organise waits here.",
    open: () => <KeptTournaments />,
  };
  return (
    <Page title="Tournaments" status="Choose a game, and get one link for all the players.">
      <Choice
        title="Organise or join"
        items={[...gameItems(shell.device.games, setUp), linkItem(shell), kept]}
      />
    </Page>
  );
}
