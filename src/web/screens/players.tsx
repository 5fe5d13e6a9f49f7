/** This browser's players: renaming them, choosing the owner, and making the expert forget them. */
import { type ReactNode, useState } from "react";
import { forget, matchesToStudy } from "../../client/local/memory.ts";
import type { SeatedMatch } from "../../client/players/matches.ts";
import { makeOwner, renamePlayer } from "../../client/players/players.ts";
import { isDefaultName } from "../../client/setup/default-names.ts";
import { nameField } from "../../client/setup/form.ts";
import { counted } from "../../core/text.ts";
import { device } from "../device/device.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { useLoad } from "../ui/use-load.ts";
import { Fields } from "./fields.tsx";

interface PlayerProps {
  readonly name: string;
  readonly isOwner: boolean;
  readonly matches: readonly SeatedMatch[];
  onChange(): void;
}

function RenameForm({ name, onDone }: { readonly name: string; onDone(): void }): ReactNode {
  const [typed, setTyped] = useState(isDefaultName(name) ? "" : name);
  const [problem, setProblem] = useState<string>();
  /** Set while the form waits to be submitted again, to join two players. */
  const [warning, setWarning] = useState<string>();
  const help = "scores, rating and streak go with the player; another player's name joins the two";
  const field = {
    ...nameField({}, 0),
    label: `New name for ${name}`,
    help,
    value: typed,
    placeholder: "",
    set: String,
  };
  const rename = async (): Promise<void> => {
    const renamed = await renamePlayer(device, device.ratings(), name, typed, (given) => {
      setWarning(given);
      return given === warning;
    });
    if (!renamed.ok) return setProblem(renamed.message);
    announce(`${name} is now ${renamed.value}.`);
    onDone();
  };
  const retype = (text: string): void => {
    setTyped(text);
    setWarning(undefined);
    setProblem(undefined);
  };
  return (
    <form
      className="stack"
      ref={(form) => void (form?.contains(document.activeElement) || form?.querySelector("input")?.focus())}
      onSubmit={(event) => {
        event.preventDefault();
        void rename();
      }}
    >
      <Fields fields={[field]} onChange={retype} />
      {problem && (
        <p role="alert" className="refusal">
          {warning ?? problem}
        </p>
      )}
      <div className="row">
        <button type="submit" className="primary">
          {warning ? "Yes, join them" : "Rename"}
        </button>
        <Button onPress={onDone}>Cancel</Button>
      </div>
    </form>
  );
}

function Player({ name, isOwner, matches, onChange }: PlayerProps): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const known = useLoad(() => matchesToStudy(device, name, matches), matches);
  const remembered = known?.ok && !isDefaultName(name) ? known.value.length : 0;
  const change = (act: (on: typeof device, who: string) => Promise<void>, news: string) => async () => {
    await act(device, name);
    announce(news);
    onChange();
  };
  const stopRenaming = (): void => {
    setRenaming(false);
    onChange();
  };
  if (isRenaming)
    return (
      <li>
        <RenameForm name={name} onDone={stopRenaming} />
      </li>
    );
  return (
    <li>
      <p>
        <strong>{name}</strong>: {remembered === 0 ? "nothing" : counted(remembered, "match", "matches")}{" "}
        remembered
        {isOwner && <span className="soft"> · owner</span>}
      </p>
      <div className="row">
        <Button aria-label={`Rename ${name}`} onPress={() => setRenaming(true)}>
          Rename
        </Button>
        {!isOwner && !isDefaultName(name) && (
          <Button aria-label={`Make owner: ${name}`} onPress={change(makeOwner, `${name} is now the owner.`)}>
            Make owner
          </Button>
        )}
        <Button
          isDisabled={remembered === 0}
          aria-label={`Forget ${name}`}
          onPress={change(forget, `The expert has forgotten ${name}.`)}
        >
          Forget
        </Button>
      </div>
    </li>
  );
}

/** The first of `names` is the owner. */
export function Players({
  names,
  ...shared
}: Pick<PlayerProps, "matches" | "onChange"> & { readonly names: readonly string[] }): ReactNode {
  return (
    <section className="stack">
      <h2>Players</h2>
      <p className="soft">
        A match that is played without a name counts for the owner. The expert remembers the habits of each
        named player. Forget makes it start over, and keeps their history and scores.
      </p>
      <ul className="card matches">
        {names.map((name, place) => (
          <Player key={name} name={name} isOwner={place === 0} {...shared} />
        ))}
      </ul>
    </section>
  );
}
