/** Choosing players and rules. Enter accepts them all, from any field. */
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { openTable } from "../../client/local/open-table.ts";
import {
  completed,
  type Field,
  playerFields,
  type SetupStart,
  settingFields,
  startSetup,
} from "../../client/setup/form.ts";
import { rememberChoices } from "../../client/setup/remembered-choices.ts";
import { type Choices, makeSetup } from "../../client/setup/setup.ts";
import { readStored, writeStored } from "../../client/stored.ts";
import type { Game } from "../../core/game.ts";
import { ok, type Result, unwrap } from "../../core/result.ts";
import { wrap } from "../../terminal/text.ts";
import { screenOf } from "../games/index.ts";
import { useKeys, useScreen } from "../hooks.ts";
import { Form, type Input } from "../parts/form.tsx";
import { Page } from "../parts/page.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";
import type { Shell } from "../shell.ts";
import { bad, bold } from "../theme.ts";
import { MANUAL_SAVE, playTable } from "./play.tsx";
import { Rules } from "./rules.tsx";

export async function setUp(shell: Shell, game: Game, given: Choices = {}): Promise<ReactElement> {
  return <Setup game={game} start={await startSetup(shell.device, game, given)} />;
}

export function inputsOf<Form>(fields: readonly Field<Form>[], change: (form: Form) => void): Input[] {
  return fields.map((field) => ({ ...field, set: (value) => change(field.set(value)) }));
}

/** Shows the rules for these choices, or why the choices are invalid. */
export function Preview({ game, config }: { game: Game; config: Result<unknown> }): ReactNode {
  const { device } = useScreen().shell;
  const lines = (width: number): string[] => {
    if (!config.ok) return wrap(config.message, width).map((line) => bold(bad)(line));
    return wrap(
      screenOf(game).preview?.text(config.value) ?? game.wording.rules(config.value, device.readFile),
      width,
    );
  };
  return <ScrollView title={screenOf(game).preview?.title ?? "Rules"} lines={lines} isSecondary />;
}

/** True the first time that a game is started on this device. */
async function isFirstMatch({ device }: Shell, game: Game): Promise<boolean> {
  const key = `taught:${game.id}`;
  if (await readStored(device, key)) return false;
  await writeStored(device, key, true);
  return true;
}

function Setup({ game, start }: { game: Game; start: SetupStart }): ReactNode {
  const { shell } = useScreen();
  const [choices, setChoices] = useState(start.choices);
  const setup = useMemo(() => makeSetup(game, completed(choices)), [game, choices]);

  const begin = async (): Promise<void> => {
    const { header } = unwrap(setup);
    await rememberChoices(shell.device, game, completed(choices));
    const showsRules = screenOf(game).showsRulesFirst && (await isFirstMatch(shell, game));
    shell.replace(playTable(shell, await openTable(shell.device, unwrap(setup), MANUAL_SAVE)));
    if (showsRules) shell.open(<Rules game={game} config={header.config} isFirst />);
  };
  useKeys([{ keys: ["enter"], label: "start", run: begin }], "game");

  const fields = [...playerFields(game, choices), ...settingFields(game, choices, start.lists)];
  return (
    <Page title={game.title} subtitle={game.tagline} status={setup.ok ? "Press Enter to start." : ""}>
      <Form title="Set-up" fields={inputsOf(fields, setChoices)} />
      <Preview game={game} config={setup.ok ? ok(setup.value.header.config) : setup} />
    </Page>
  );
}
