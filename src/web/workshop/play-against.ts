import { openTable } from "../../client/local/open-table.ts";
import { lastChoices } from "../../client/setup/remembered-choices.ts";
import { makeSetup } from "../../client/setup/setup.ts";
import { formatShared } from "../../client/workshop/sharing.ts";
import type { Code } from "../../client/workshop/versions.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { startTable } from "../match/open-match.ts";
import type { Conditions } from "./assignment.ts";
import { readyFor } from "./sandbox/pool.ts";

/** Goes to a match against a bot. It is practice, since a bot can be written to lose. */
export async function playAgainst(
  { game, assignment }: Conditions,
  code: Code,
  name: string,
  signal: AbortSignal,
): Promise<void> {
  const names = (await lastChoices(device, game)).names?.slice(0, 1);
  const opponent = await formatShared({ code });
  const setup = unwrap(makeSetup(game, { names, settings: assignment?.rules, opponent, opponentName: name }));
  await readyFor(code.language);
  if (!signal.aborted)
    await startTable(() => openTable(device, { ...setup, header: { ...setup.header, practice: true } }));
}
