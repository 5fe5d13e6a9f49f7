import { type ReactNode, useMemo } from "react";
import { type KeptLists, settingFields } from "../../client/setup/form.ts";
import type { Choices } from "../../client/setup/setup.ts";
import type { Game } from "../../core/game.ts";
import type { RawSettings } from "../../core/settings.ts";
import { gameScreenOf } from "../games/index.ts";
import { Icon } from "../ui/icon.tsx";
import { useAfterPaint } from "../ui/use-after-paint.ts";
import { Fields } from "./fields.tsx";

interface MatchFormProps {
  readonly game: Game;
  readonly choices: Choices;
  readonly lists: KeptLists;
  readonly heading?: string;
  /** The fields under the heading, which are usually about who plays. */
  readonly children: ReactNode;
  /** The values of empty number fields, where they differ from the game's defaults. */
  readonly defaults?: RawSettings;
  readonly action: string;
  /** Why the last try to start was refused. */
  readonly refusal: string | undefined;
  onChange(choices: Choices): void;
  onSubmit(): void;
}

/** Players, the game's settings, and a preview that updates as they are typed. */
export function MatchForm({
  game,
  choices,
  lists,
  heading = "Who plays",
  children,
  defaults,
  action,
  refusal,
  onChange,
  onSubmit,
}: MatchFormProps): ReactNode {
  const { Preview } = gameScreenOf(game);
  const settings = useAfterPaint(choices.settings);
  const config = useMemo(() => game.rules.configure(settings ?? {}), [game, settings]);
  const fields = settingFields(game, choices, lists, defaults);
  return (
    <form
      className="set-up"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <section className="card stack fields">
        <h2>{heading}</h2>
        {children}
      </section>
      <section className="card stack fields">
        <h2>How</h2>
        {fields.length === 0 && <p className="soft">{game.title} has no settings.</p>}
        <Fields fields={fields} onChange={onChange} />
      </section>
      <div className="card">
        {config.ok ? (
          <Preview config={config.value} />
        ) : (
          <p className="empty">The picture returns when the rules fit.</p>
        )}
      </div>
      <div className="start">
        <button type="submit" className="primary">
          <Icon name="play" />
          {action}
        </button>
        <p role="status" className="refusal">
          {config.ok ? refusal : config.message}
        </p>
      </div>
    </form>
  );
}
