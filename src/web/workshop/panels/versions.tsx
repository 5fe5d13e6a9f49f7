import type { ReactNode } from "react";
import { isSameCode, VERSIONS_KEPT, type Version } from "../../../client/workshop/versions.ts";
import type { Game } from "../../../core/game.ts";
import { Button } from "../../ui/button.tsx";
import { LANGUAGES, starterOf } from "../languages.ts";
import type { Contestant } from "../matches.ts";
import type { Working } from "../use-code.ts";

const TIME = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
});

export interface Earlier extends Required<Contestant> {
  readonly id: string;
}

function earlierOf({ id, savedAt, ...code }: Version): Earlier {
  return { id, code, name: `${LANGUAGES[code.language].title} of ${TIME.format(savedAt)}` };
}

/** The versions that differ from the code in the editor, the newest first, and then the starter. */
export function earlierVersions(game: Game, { code, versions }: Working): Earlier[] {
  const starter = { id: "starter", name: "the starter", code: starterOf(game, code.language) };
  return [...versions.filter((version) => !isSameCode(version, code)).map(earlierOf), starter];
}

/** The first line of a version that the editor lacks, to know it by. */
function firstDifference(version: string, current: string): string | undefined {
  const known = new Set(current.split("\n"));
  return version
    .split("\n")
    .find((line) => !known.has(line))
    ?.trim();
}

interface VersionsProps {
  readonly game: Game;
  readonly working: Working;
  onCompare(version: Earlier): void;
}

export function VersionsPanel({ game, working, onCompare }: VersionsProps): ReactNode {
  return (
    <div className="stack">
      <p className="soft">
        Your code is saved in this browser as you type, and is in its backup and on linked devices. A version
        is kept at each test, and every ten minutes. The latest {VERSIONS_KEPT} of each language stay.
      </p>
      <ol className="steps">
        {earlierVersions(game, working).map((version) => (
          <li key={version.id} className="step-head">
            <p>
              <strong className="sentence">{version.name}</strong>{" "}
              <code className="soft ellipsis">{firstDifference(version.code.text, working.code.text)}</code>
            </p>
            <Button
              icon="chart"
              aria-label={`Compare with ${version.name}`}
              onPress={() => onCompare(version)}
            >
              Compare
            </Button>
            <Button
              icon="undo"
              aria-label={`Go back to ${version.name}`}
              onPress={() => working.replace(version.code)}
            >
              Go back
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}
