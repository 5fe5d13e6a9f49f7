import { type ReactNode, useMemo, useState } from "react";
import { hostMatch } from "../../client/online/join.ts";
import { nameField, type SetupStart, startSetup } from "../../client/setup/form.ts";
import { rememberName } from "../../client/setup/remembered-choices.ts";
import { type HostChoices, hostFields } from "../../client/setup/terms-form.ts";
import type { Table } from "../../client/table.ts";
import { findGame } from "../../core/find-game.ts";
import type { Game } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { termsOf } from "../../protocol/terms.ts";
import { device } from "../device/device.ts";
import { go } from "../routes.ts";
import { Fields } from "../screens/fields.tsx";
import { MatchForm } from "../screens/match-form.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { useRequest } from "../ui/use-request.ts";
import { BROWSER, stashTable } from "./joining.ts";
import { detectServer, SERVER } from "./server.ts";

function HostForm({ game, choices: first, lists }: SetupStart & { readonly game: Game }): ReactNode {
  const [choices, setChoices] = useState(first);
  const [terms, setTerms] = useState<HostChoices>({});
  const { refusal, send } = useRequest();
  const proposal = useMemo(() => ({ game, settings: choices.settings, ...terms }), [game, choices, terms]);
  // In an online match, a field's default can depend on the other fields.
  const proposed = useMemo(() => termsOf(proposal), [proposal]);

  const name = choices.names?.[0]?.trim() || undefined;
  const goTo = async (table: Table): Promise<void> => {
    await rememberName(device, name);
    go(stashTable(table));
  };
  const host = (): Promise<void> =>
    send(() => hostMatch(device, SERVER, proposal, { ...BROWSER, name }), goTo);
  return (
    <Page
      title={`Play a friend at ${game.title}`}
      subtitle="You get a link to send. Nobody needs an account."
      game={game.id}
    >
      <MatchForm
        {...{ game, choices, lists, refusal }}
        defaults={proposed.ok ? (proposed.value.config as RawSettings) : undefined}
        action="Get a link"
        onChange={setChoices}
        onSubmit={host}
      >
        <Fields fields={[nameField(choices, 0)]} onChange={setChoices} />
        <Fields fields={hostFields(game, terms)} onChange={setTerms} />
      </MatchForm>
    </Page>
  );
}

export function Friend({ id }: { readonly id: string }): ReactNode {
  const loaded = useLoad(async () => {
    const game = unwrap(findGame(device.games, id));
    if (!(await detectServer()))
      throw new Error("Playing a friend needs a Rushambo server, and none answers here.");
    return { game, ...(await startSetup(device, game, { people: 1 })) };
  });
  return whenReady(loaded, (start) => <HostForm {...start} />);
}
