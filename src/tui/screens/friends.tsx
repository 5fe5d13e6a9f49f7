/** Playing a friend: hosting a match, or joining one by its link. */

import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { type KeptLists, settingFields, startSetup } from "../../client/setup/form.ts";
import { lastName, rememberName } from "../../client/setup/remembered-choices.ts";
import { type Choices, defaultName } from "../../client/setup/setup.ts";
import { type HostChoices, hostFields } from "../../client/setup/terms-form.ts";
import type { Game } from "../../core/game.ts";
import { ok, unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { parseName } from "../../core/text.ts";
import type { Session } from "../../hosting/session.ts";
import { type Address, formatLink, parseLink, parseServer } from "../../protocol/link.ts";
import { type Proposal, termsOf } from "../../protocol/terms.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { Form, type Input } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import type { Shell } from "../shell.ts";
import { accent } from "../theme.ts";
import { Choice, gameItems } from "./choice.tsx";
import { playTable } from "./play.tsx";
import { inputsOf, Preview } from "./setup.tsx";

const ACCESS_LABELS = { here: "this machine", network: "home network", server: "a server" } as const;

type Hosting = typeof import("../../hosting/session.ts");

/** A field that holds its own state. Its value is picked from `options`, or typed if there are none. */
function useInput(
  label: string,
  help: string,
  { options = [], value: first = options[0] ?? "", placeholder = "" }: Partial<Input> = {},
): Input {
  const [value, set] = useState(first);
  return {
    key: label,
    kind: options.length > 0 ? "choice" : "name",
    label,
    help,
    value,
    placeholder,
    options,
    set,
  };
}

function useName(value: string | undefined): Input {
  return useInput("Name", "what the others will see", { value, placeholder: defaultName(0, 1) });
}

/** Hosts or joins a match under the name in the field. The network code is loaded on demand. */
async function startSession(
  shell: Shell,
  field: Input,
  session: (hosting: Hosting, name?: string) => Promise<Session>,
): Promise<void> {
  const name = field.value.trim() === "" ? undefined : unwrap(parseName(field.value));
  shell.notify("Connecting…", accent);
  const started = await session(await import("../../hosting/session.ts"), name);
  shell.notify(undefined);
  shell.replace(playTable(shell, started.table, started));
  if (name) await rememberName(shell.device, name);
}

export async function rejoin(shell: Shell, address: Address): Promise<ReactElement> {
  const { joinSession } = await import("../../hosting/session.ts");
  const session = await joinSession(shell.device, formatLink(address), () => ({}));
  return playTable(shell, session.table, session);
}

function Host({ game, name: firstName, lists }: { game: Game; name?: string; lists: KeptLists }): ReactNode {
  const { shell } = useScreen();
  const [choices, setChoices] = useState<Choices>({});
  const access = useInput(
    "Open to",
    "who can open the link; without a server, the match is served from here",
    { options: Object.values(ACCESS_LABELS) },
  );
  const server = useInput("Server", "where rushambo serve is running", {
    placeholder: "http://192.168.1.20:7654",
  });
  const name = useName(firstName);
  const [hosting, setHosting] = useState<HostChoices>({});
  const proposal = useMemo(
    (): Proposal => ({ game, settings: choices.settings, ...hosting }),
    [game, choices, hosting],
  );
  const terms = useMemo(() => termsOf(proposal), [proposal]);
  const defaults = terms.ok ? (terms.value.config as RawSettings) : undefined;
  const hasServer = access.value === ACCESS_LABELS.server;

  const host = (): Promise<void> => {
    unwrap(terms);
    const address = hasServer ? unwrap(parseServer(server.value)) : undefined;
    return startSession(shell, name, ({ hostSession, EVERY_ADDRESS }, typed) =>
      hostSession(shell.device, proposal, {
        name: typed,
        server: address,
        host: access.value === ACCESS_LABELS.network ? EVERY_ADDRESS : undefined,
      }),
    );
  };
  useKeys([{ keys: ["enter"], label: "get the link", run: host }], "game");

  const fields = [
    access,
    ...(hasServer ? [server] : []),
    name,
    ...inputsOf(hostFields(game, hosting), setHosting),
  ];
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
    unwrap(parseLink(link.value));
    return startSession(shell, name, ({ joinSession }, typed) =>
      joinSession(shell.device, link.value, () => ({ name: typed })),
    );
  };
  useKeys([{ keys: ["enter"], label: "join", run: join }], "game");
  return (
    <Page title="Join a match" status="Press Enter to take a seat, or to watch if none is left.">
      <Form title="Invitation" fields={[link, name]} />
    </Page>
  );
}

export function Friends(): ReactNode {
  const { device } = useScreen().shell;
  const host = async (game: Game): Promise<ReactElement> => (
    <Host game={game} name={await lastName(device)} lists={(await startSetup(device, game)).lists} />
  );
  const join = {
    key: "o",
    label: "Open a link",
    about: "Join a match that a friend has opened.",
    open: async () => <Join name={await lastName(device)} />,
  };
  return (
    <Page title="Play a friend" status="Choose a game, and get a link to send.">
      <Choice title="Host or join" items={[...gameItems(host), join]} />
    </Page>
  );
}
