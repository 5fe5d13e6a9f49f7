/** Any list of actions as buttons and links, with a dialog for a confirmation or a choice. */

import { type ReactNode, type RefObject, useRef, useState } from "react";
import {
  type Action,
  type FrontEnd,
  offered,
  perform,
  type Step,
  type View,
} from "../../client/actions/action.ts";
import { optionsOf } from "../../client/actions/choices.ts";
import { messageOf, refuse } from "../../core/result.ts";
import { unsavedRecord } from "../match/unsaved.ts";
import { REJOIN } from "../online/server.ts";
import { go, href, UNSAVED } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { NOT_LOADED } from "../ui/deferred.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { keyed } from "../ui/keyed.ts";
import { notify, notifyIfRefused } from "../ui/notices.tsx";
import { saveFile } from "../ui/save-file.ts";
import { dropStrayDoubleClicks } from "./double-clicks.ts";

dropStrayDoubleClicks();

const CLASSES = { primary: "primary", icon: "quiet icon-only", aside: undefined };

/** Where a view is, if it is a page of its own. */
function pageOf(view: View | undefined): string | undefined {
  if (view?.page === "play") return href("play", view.id);
  if (view?.page === "online") return href("m", view.address.id) + REJOIN;
  const isPage = view?.page === "review" || view?.page === "replay";
  return isPage ? href(view.page, view.record.id ?? UNSAVED) : undefined;
}

function keepIfUnsaved(view: View | undefined): void {
  if (view && "record" in view && view.record.id === undefined) unsavedRecord.set(view.record);
}

/** Returns the open dialog, and a function that takes a step. */
function useSteps(button: RefObject<HTMLElement | null>): [dialog: ReactNode, take: (step: Step) => void] {
  const [dialog, setDialog] = useState<ReactNode>();
  const frontEnd: FrontEnd = {
    say: notify,
    save: saveFile,
    async show(view) {
      keepIfUnsaved(view);
      const page = pageOf(view);
      if (page) return go(page);
      const { ViewDialog } = await import("./views.tsx").catch(() => Promise.reject(new Error(NOT_LOADED)));
      setDialog(<ViewDialog view={view} onClose={() => setDialog(undefined)} />);
    },
  };
  const ask = (question: string, answers: readonly Step[], warning?: string): void => {
    const close = (place: string): void => {
      setDialog(undefined);
      const answer = place ? answers[Number(place)] : undefined;
      if (answer) take(answer);
    };
    setDialog(
      <Dialog key={question} title={question} opener={button.current} onClose={close}>
        {warning && <p>{warning}</p>}
        <form method="dialog" className={warning ? "row" : "stack"}>
          {keyed(answers).map(([place, { label }]) => (
            <button key={place} type="submit" value={place} className={warning && place > 0 ? "primary" : ""}>
              <span>{label}</span>
            </button>
          ))}
        </form>
      </Dialog>,
    );
  };
  const proceed = async (step: Step): ReturnType<typeof perform> => {
    const { confirm, choice } = step;
    if (confirm?.yes) {
      const { question, warning, yes, no = "Cancel" } = confirm;
      return ask(question, [{ label: no }, { ...step, label: yes, confirm: undefined }], warning);
    }
    return choice ? ask(choice.question, await optionsOf(choice)) : perform(step, frontEnd);
  };
  const take = (step: Step): void =>
    void notifyIfRefused(proceed(step).catch((error) => refuse("internal", messageOf(error))));
  return [dialog, take];
}

function Control({
  action,
  describedBy,
}: {
  readonly action: Action;
  readonly describedBy?: string;
}): ReactNode {
  const { id, label, fullLabel, note, icon, look, shortcut, whyNot, choice, opens } = action;
  const button = useRef<HTMLButtonElement>(null);
  const [dialog, take] = useSteps(button);
  const page = !action.confirm && !whyNot && pageOf(opens);
  const shared = {
    icon,
    className: look && CLASSES[look],
    "aria-describedby": describedBy,
    "data-action": id,
  };
  const name =
    look === "icon" ? { "aria-label": fullLabel ?? label, title: label } : { "aria-label": fullLabel };
  return (
    <>
      {note && <p className="note">{note}</p>}
      {choice?.isInline && typeof choice.options !== "function" ? (
        <fieldset className="field inline-choice" data-action={id}>
          <legend>{label}</legend>
          <div className="row">
            {choice.options.map((option) => (
              <Button
                key={option.label}
                aria-label={`${label}: ${option.label}`}
                onPress={() => take(option)}
              >
                {option.label}
              </Button>
            ))}
          </div>
        </fieldset>
      ) : page ? (
        <LinkButton {...shared} href={page} onClick={() => keepIfUnsaved(opens)}>
          {label}
        </LinkButton>
      ) : (
        <Button
          {...shared}
          {...name}
          ref={button}
          shortcut={shortcut}
          isDisabled={Boolean(whyNot)}
          onPress={() => take(action)}
        >
          {look !== "icon" && label}
        </Button>
      )}
      {dialog}
    </>
  );
}

/** `describedBy` is the id of the text that says which row they belong to. */
export function Actions({
  of,
  describedBy,
}: {
  readonly of: readonly Action[];
  readonly describedBy?: string;
}): ReactNode {
  // Actions that take turns at a key, as Pause and Resume do, share a button, which so keeps the focus.
  // A question lapses when its action goes, or when its warning is no longer true.
  const keyOf = ({ keys, confirm }: Action): string => `${keys} ${confirm?.yes ? confirm.warning : ""}`;
  return offered(of).map((action) => (
    <Control key={keyOf(action)} action={action} describedBy={describedBy} />
  ));
}
