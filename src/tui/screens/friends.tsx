/** Playing a friend: hosting a match, or joining one by its link. */

import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { type KeptLists, settingFields, startSetup } from "../../client/setup/form.ts";
import { lastName } from "../../client/setup/last-name.ts";
import { rememberName } from "../../client/setup/remembered-choices.ts";
import type { Choices } from "../../client/setup/setup.ts";
import { type HostChoices, hostFields } from "../../client/setup/terms-form.ts";
import type { Game } from "../../core/game.ts";
import { ok, unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import type { Session } from "../../hosting/session.ts";
import { type Address, formatLink, parseLink, parseTournamentLink } from "../../protocol/link.ts";
import { type Proposal, termsOf } from "../../protocol/terms.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { Form, type Input } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { Choice, gameItems, type Item } from "./choice.tsx";
import { nameIn, useAccess, useInput, useName, whileConnecting } from "./online-fields.ts";
import { playTable } from "./play.tsx";
import { inputsOf, Preview } from "./setup.tsx";

type Hosting = typeof import("../../hosting/session.ts");

/** Opens a screen under the name in the field, in place of the form. */
async function connect(
  shell: Shell,
  field: Input,
  open: (name?: string) => Promise<ReactElement>,
): Promise<void> {
  const name = nameIn(field);
  shell.replace(await whileConnecting(shell, () => open(name)));
  await rememberName(shell.device, name);
}

/** Hosts or joins a match. The network code is loaded on demand. */
async function playOnline(
  shell: Shell,
  start: (hosting: Hosting) => Promise<Session>,
): Promise<ReactElement> {
  const session = await start(await import("../../hosting/session.ts"));
  return playTable(shell, session.table, session);
}

/** A tournament's match is reached through the tournament, which leads on to the next one. */
export async function rejoin(shell: Shell, address: Address): Promise<ReactElement> {
  const { joinSession } = await import("../../hosting/session.ts");
  const session = await joinSession(shell.device, formatLink(address), () => ({}));
  const id = session.table.frame.online?.tournament;
  if (id === undefined) return playTable(shell, session.table, session);
  await session.table.close();
  await session.leave();
  return (await import("./tournament/lobby.tsx")).openTournament(shell, { server: address.server, id });
}

function Host({ game, name: firstName, lists }: { game: Game; name?: string; lists: KeptLists }): ReactNode {
  const { shell } = useScreen();
  const [choices, setChoices] = useState<Choices>({});
  const access = useAccess("match");
  const name = useName(firstName);
  const [hosting, setHosting] = useState<HostChoices>({});
  const proposal = useMemo(
    (): Proposal => ({ game, settings: choices.settings, ...hosting }),
    [game, choices, hosting],
  );
  const terms = useMemo(() => termsOf(proposal), [proposal]);
  const defaults = terms.ok ? (terms.value.config as RawSettings) : undefined;

  const host = (): Promise<void> => {
    unwrap(terms);
    const where = access.where();
    return connect(shell, name, (typed) =>
      playOnline(shell, ({ hostSession }) => hostSession(shell.device, proposal, { ...where, name: typed })),
    );
  };
  useKeys([{ keys: ["enter"], label: "get the link", run: host }], "game");

  const fields = [...access.fields, name, ...inputsOf(hostFields(game, hosting), setHosting)];
  return (
    <Page
      title={game.title}
      subtitle="with a friend"
      status={
        terms.ok ? `Press Enter for the link to a match: ${game.wording.variant(terms.value.config)}.` : ""
      }
    >
      <Form
        title="Set-up"
        fields={[...fields, ...inputsOf(settingFields(game, choices, lists, defaults), setChoices)]}
      />
      <Preview game={game} config={terms.ok ? ok(terms.value.config) : terms} />
    </Page>
  );
}

function Join({ name: firstName }: { name?: string }): ReactNode {
  const { shell } = useScreen();
  const link = useInput("Link", "paste the link that you were sent", {
    placeholder: "http://192.168.1.20:7654/m/…",
  });
  const name = useName(firstName);
  const join = (): Promise<void> => {
    const tournament = parseTournamentLink(link.value);
    if (!tournament.ok) unwrap(parseLink(link.value));
    return connect(shell, name, async (typed) =>
      tournament.ok
        ? (await import("./tournament/lobby.tsx")).openTournament(shell, tournament.value, typed)
        : playOnline(shell, ({ joinSession }) =>
            joinSession(shell.device, link.value, () => ({ name: typed })),
          ),
    );
  };
  useKeys([{ keys: ["enter"], label: "join", run: join }], "game");
  return (
    <Page
      title="Join a match or a tournament"
      status="Press Enter to take a seat, or to watch if none is left."
    >
      <Form title="Invitation" fields={[link, name]} />
    </Page>
  );
}

export function linkItem({ device }: Shell): Item {
  return {
    key: "o",
    label: "Open a link",
    about: "Join a match or a tournament that somebody has opened.",
    open: async () => <Join name={await lastName(device)} />,
  };
}

export function Friends(): ReactNode {
  const { shell } = useScreen();
  const { device } = shell;
  const host = async (game: Game): Promise<ReactElement> => (
    <Host game={game} name={await lastName(device)} lists={(await startSetup(device, game)).lists} />
  );
  return (
    <Page title="Play a friend" status="Choose a game, and get a link to send.">
      <Choice title="Host or join" items={[...gameItems(shell.device.games, host), linkItem(shell)]} />
    </Page>
  );
}
