import type { ReactNode } from "react";
import type { Shared } from "../../../client/workshop/sharing.ts";
import type { Code } from "../../../client/workshop/versions.ts";
import type { Game } from "../../../core/game.ts";
import { CopyLink } from "../../online/invite-link.tsx";
import { Button } from "../../ui/button.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { useLoad } from "../../ui/use-load.ts";
import type { Conditions } from "../assignment.ts";
import { arenaCommand, LANGUAGES } from "../languages.ts";
import { linkTo } from "../share-link.ts";

function SharedLink({
  game,
  label,
  shared,
}: {
  readonly game: Game;
  readonly label: string;
  readonly shared: Shared;
}): ReactNode {
  const link = useLoad(() => linkTo(game, shared), JSON.stringify(shared));
  return link?.ok && <CopyLink label={label} link={link.value} />;
}

export function SharePanel({
  conditions,
  code: { language, text },
}: {
  readonly conditions: Conditions;
  readonly code: Code;
}): ReactNode {
  const { game, assignment } = conditions;
  const { file } = LANGUAGES[language];
  return (
    <ul className="steps">
      <li>
        <div className="step-head">
          <h2>Hand it in</h2>
          <Button icon="export" onPress={() => saveFile(file, new Blob([text]))}>
            Download {file}
          </Button>
        </div>
        <p className="soft">
          To play that file in a terminal:{" "}
          <code>
            {arenaCommand(game, language)} {assignment ? "--assignment FILE" : "easy"}
          </code>
        </p>
      </li>
      <li>
        <SharedLink game={game} label="Link to this bot" shared={{ code: { language, text } }} />
        <p className="soft">
          The link holds the bot as it is now. Whoever opens it can play the bot, or change it.
        </p>
      </li>
      {assignment && (
        <li>
          <SharedLink game={game} label="Link to the assignment" shared={{ assignment: assignment.json }} />
          <p className="soft">This one sets the rules and the steps, and holds no bot.</p>
        </li>
      )}
    </ul>
  );
}
