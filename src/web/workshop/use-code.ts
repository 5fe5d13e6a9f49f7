import { useEffect, useState } from "react";
import type { Drafts } from "../../client/workshop/drafts.ts";
import type { Code, Language, Version } from "../../client/workshop/versions.ts";
import type { Game } from "../../core/game.ts";
import { lastSync } from "../link/syncing.ts";
import { href } from "../routes.ts";
import { starterOf } from "./languages.ts";
import { useLeaveWarning } from "./use-leave-warning.ts";

export interface Working {
  readonly code: Code;
  /** Whether the code came in a link, and has not been changed. It is not saved until it is. */
  readonly isLinked: boolean;
  readonly versions: readonly Version[];
  edit(text: string): void;
  /** Puts other code in the editor. What was there is kept as a version. */
  replace(code: Code): void;
  /** Goes to the latest code in that language. */
  switchTo(language: Language): void;
  keep(): void;
}

/** The code in the editor: a link's, or else the draft, or else the starter. */
export function useCode(game: Game, drafts: Drafts, fromLink: Code | undefined): Working {
  const [linked, setLinked] = useState(fromLink);
  const [versions, setVersions] = useState(drafts.versions);
  // Looking at another language changes nothing that is stored.
  const [language, setLanguage] = useState<Language>();
  useEffect(() => drafts.subscribe(() => setVersions(drafts.versions)), [drafts]);
  // Another window or a linked device may have changed the draft.
  useEffect(() => {
    const sync = (): void => void drafts.sync();
    const unsubscribe = lastSync.subscribe(sync);
    addEventListener("focus", sync);
    return () => {
      unsubscribe();
      removeEventListener("focus", sync);
    };
  }, [drafts]);
  useLeaveWarning(() => !drafts.isSaved);

  const draft = versions.find((each) => each.language === (language ?? each.language));
  const code = linked ?? draft ?? starterOf(game, language ?? "python");
  const leaveLink = (): void => {
    if (linked) history.replaceState(null, "", href("workshop", game.id));
    setLinked(undefined);
  };
  const edit = (next: Code): void => {
    leaveLink();
    setLanguage(undefined);
    void drafts.edit(next);
  };
  return {
    code,
    isLinked: linked !== undefined,
    versions,
    edit: (text) => edit({ language: code.language, text }),
    replace(next) {
      drafts.keep();
      edit(next);
      drafts.keep();
    },
    switchTo(next) {
      leaveLink();
      setLanguage(next);
    },
    keep: () => drafts.keep(),
  };
}
