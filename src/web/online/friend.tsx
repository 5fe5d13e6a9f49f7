import { type ReactNode, useMemo, useState } from "react";
import { hostMatch, makeTerms } from "../../client/online/join.ts";
import { rememberName } from "../../client/remembered-choices.ts";
import { nameField, type SetupStart, startSetup } from "../../client/setup-form.ts";
import type { Game } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { findGame } from "../../games/index.ts";
import { device } from "../device/device.ts";
import { go } from "../routes.ts";
import { Fields } from "../screens/fields.tsx";
import { MatchForm } from "../screens/match-form.tsx";
import { Page, whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";
import { carry } from "./seating.ts";
import { lookForServer, SERVER } from "./server.ts";

const CLOCKS_MS: Readonly<Record<string, number | null>> = {
  none: null,
  "15 sec": 15_000,
  "1 min": 60_000,
  "5 min": 300_000,
};

function HostForm({ game, choices: first, lists }: SetupStart & { readonly game: Game }): ReactNode {
  const { min, max } = game.seats;
  const [choices, setChoices] = useState(first);
  const [terms, setTerms] = useState({ seats: `${min}`, clock: "none" });
  const [{ isBusy, refusal }, setState] = useState<{ isBusy?: boolean; refusal?: string }>({});
  const termField = (key: keyof typeof terms, label: string, help: string, options: string[]) => ({
    key,
    kind: "choice" as const,
    label,
    help,
    options,
    value: terms[key],
    placeholder: "",
    set: (value: string) => ({ ...terms, [key]: value }),
  });
  const seatCounts = range(max - min + 1).map((more) => `${min + more}`);
  const fields = [
    ...(max > min ? [termField("seats", "Players", "how many play, you included", seatCounts)] : []),
    termField(
      "clock",
      "Clock",
      "the time for each move; without one, nobody loses by being away",
      Object.keys(CLOCKS_MS),
    ),
  ];

  const defaults = useMemo(() => unwrap(makeTerms({ game })).config as RawSettings, [game]);

  const host = async (): Promise<void> => {
    if (isBusy) return;
    setState({ isBusy: true });
    const name = choices.names?.[0]?.trim() || undefined;
    const proposal = {
      game,
      settings: choices.settings,
      seats: Number(terms.seats),
      clockMs: CLOCKS_MS[terms.clock],
    };
    const table = await hostMatch(device, SERVER, proposal, { name, WebSocket });
    if (!table.ok) return setState({ refusal: table.message });
    await rememberName(device, name);
    go(carry(table.value));
  };

  return (
    <Page
      title={`Play a friend at ${game.title}`}
      subtitle="You get a link to send. Nobody needs an account."
      game={game.id}
    >
      <MatchForm
        {...{ game, choices, lists, refusal }}
        defaults={defaults}
        action="Get a link"
        onChange={setChoices}
        onSubmit={host}
      >
        <Fields fields={[nameField(choices, 0)]} onChange={setChoices} />
        <Fields fields={fields} onChange={setTerms} />
      </MatchForm>
    </Page>
  );
}

export function Friend({ id }: { readonly id: string }): ReactNode {
  const loaded = useLoad(async () => {
    const game = unwrap(findGame(id));
    if (!(await lookForServer()))
      throw new Error("Playing a friend needs a Rushambo server, and none answers here.");
    return { game, ...(await startSetup(device, game, { people: 1 })) };
  });
  return whenReady(loaded, (start) => <HostForm {...start} />);
}
