/** What an organiser chooses besides the game's rules, as fields for any front end to draw. */
import { DEFAULT_CLOCK_MS, DEFAULT_FORMAT } from "../../protocol/tournament-terms.ts";
import type { FormatName } from "../../tournaments/types.ts";
import type { Field } from "../setup/form.ts";
import { DAY_CLOCKS_MS } from "../setup/terms-form.ts";
import type { TournamentProposal } from "./open-lobby.ts";
import { FORMAT_WORDS } from "./wording.ts";

export type TournamentChoices = Omit<TournamentProposal, "game" | "settings">;

const CLOCKS_MS = {
  "15 sec": 15_000,
  "30 sec": DEFAULT_CLOCK_MS,
  "1 min": 60_000,
  "5 min": 300_000,
  ...DAY_CLOCKS_MS,
  none: null,
};
const ROUNDS = { auto: undefined, 3: 3, 4: 4, 5: 5, 7: 7, 9: 9 };
const MINUTES = { "15 min": 15, "30 min": 30, "1 hour": 60, "1 week": 10_080, "until ended": undefined };
const FORMAT_LABELS = Object.fromEntries(
  Object.entries(FORMAT_WORDS).map(([format, { label }]) => [label, format]),
);

export function tournamentFields(choices: TournamentChoices): Field<TournamentChoices>[] {
  const filled = { format: DEFAULT_FORMAT, clockMs: DEFAULT_CLOCK_MS, ...choices };
  const choice = (
    key: keyof TournamentChoices,
    label: string,
    help: string,
    values: Readonly<Record<string, unknown>>,
  ): Field<TournamentChoices> => ({
    key,
    kind: "choice",
    label,
    help,
    placeholder: "",
    value: Object.keys(values).find((each) => values[each] === filled[key]) ?? "",
    options: Object.keys(values),
    set: (option) => ({ ...choices, [key]: values[option] }),
  });
  return [
    {
      key: "title",
      kind: "name",
      label: "Title",
      help: "what the players and the room will see",
      value: choices.title ?? "",
      placeholder: "",
      options: [],
      set: (title) => ({ ...choices, title }),
    },
    choice("format", "Format", FORMAT_WORDS[filled.format as FormatName].help, FORMAT_LABELS),
    ...(filled.format === "swiss"
      ? [choice("rounds", "Rounds", "auto plays enough to find a winner", ROUNDS)]
      : []),
    ...(filled.format === "ladder" ? [choice("minutes", "Length", "how long the ladder runs", MINUTES)] : []),
    choice("clockMs", "Clock", "the time for each move; without one, a stuck match waits for you", CLOCKS_MS),
  ];
}
