/** Organising a tournament from the numbered menu. */
import type { Device } from "../../client/device.ts";
import { type TournamentChoices, tournamentFields } from "../../client/tournament/form.ts";
import { tournamentTermsOf } from "../../client/tournament/open-lobby.ts";
import { ok } from "../../core/result.ts";
import { hostTournament } from "../../hosting/tournament-session.ts";
import { EVERY_ADDRESS } from "../../protocol/link.ts";
import type { Prompter } from "../prompter.ts";
import { choose } from "../questions.ts";
import { followTournament } from "./lobby.ts";

const ACCESS = [
  { label: "this machine", host: undefined },
  { label: "home network", host: EVERY_ADDRESS },
];

/** Resolves to false if an empty line went back to the menu. */
export async function organiseTournament(io: Prompter, device: Device): Promise<boolean> {
  io.help = "For other rules, or to use a server, see rushambo tournament --help.";
  const game = await choose(io, "Which game?", device.games, ({ title }) => title);
  if (!game) return false;
  let choices: TournamentChoices = {};
  // An answer decides which fields follow it.
  for (
    let place = 0, field = tournamentFields(choices)[0];
    field;
    field = tournamentFields(choices)[++place]
  ) {
    const { label, value, options, set } = field;
    choices =
      options.length > 0
        ? set((await choose(io, `${label}? (Enter for ${value})`, options, String)) ?? value)
        : await io.ask({
            text: `${label}? (Enter for none)`,
            answer(line) {
              const terms = tournamentTermsOf({ game, ...set(line) });
              return terms.ok ? ok(set(line)) : terms;
            },
          });
  }
  const access = await choose(io, "Open to? (Enter for this machine)", ACCESS, ({ label }) => label);
  const session = await hostTournament(device, { game, ...choices }, { host: access?.host });
  try {
    await followTournament(io, device, session.lobby, session);
  } finally {
    await session.leave();
  }
  return true;
}
