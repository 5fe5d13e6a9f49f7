import { type FormEvent, type ReactNode, useState } from "react";
import type { Code } from "../../../client/workshop/versions.ts";
import type { Game } from "../../../core/game.ts";
import { unwrap } from "../../../core/result.ts";
import { parseTournamentLink } from "../../../protocol/link.ts";
import { SERVER } from "../../online/server.ts";
import { href } from "../../routes.ts";
import { Button } from "../../ui/button.tsx";
import { playLadder } from "../ladder.ts";
import { linkTo } from "../share-link.ts";
import { useJob } from "../use-job.ts";
import { useLeaveWarning } from "../use-leave-warning.ts";

const LINES_KEPT = 60;

/** The bot plays for as long as this is mounted, with the code that it entered with. */
export function LadderPanel({ game, code }: { readonly game: Game; readonly code: Code }): ReactNode {
  const { activity, problem, start, stop } = useJob();
  const [lines, setLines] = useState<readonly string[]>([]);
  const [id, setId] = useState<string>();
  const [elsewhere, setElsewhere] = useState<string>();
  useLeaveWarning(() => activity !== undefined);
  const print = (more: readonly string[]): void =>
    setLines((earlier) => [...more.toReversed(), ...earlier].slice(0, LINES_KEPT));
  const enter = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const [typed, name] = [String(fields.get("link")).trim(), String(fields.get("name"))];
    setElsewhere(undefined);
    start("Playing", async (signal) => {
      const link = unwrap(parseTournamentLink(/^\w+$/.test(typed) ? `${SERVER}/c/${typed}` : typed));
      // The app may talk only to the server that it came from.
      if (link.server !== SERVER) return setElsewhere(await linkTo(game, { code }, link.server));
      await playLadder(
        { link, name, game, code },
        { print, warn: (line) => print([line]), entered: setId },
        signal,
      );
    });
  };
  return (
    <form className="stack" onSubmit={enter}>
      <p className="soft">
        A ladder pairs your bot with other people's, match after match, for as long as this page is open.
        Enter again under the same name to play on with new code.
      </p>
      <div className="entry">
        <label className="field">
          The ladder's link
          <input type="text" name="link" autoComplete="off" spellCheck={false} required />
        </label>
        <label className="field">
          Your bot's name
          <input type="text" name="name" autoComplete="off" required />
        </label>
      </div>
      <div className="row">
        <button type="submit" className="primary">
          Enter
        </button>
        {activity && <Button onPress={stop}>Take a break</Button>}
        {id && (
          <a href={href("t", id)} target="_blank" rel="noopener">
            Standings, in a new tab
          </a>
        )}
      </div>
      <div role="status">
        {problem && <p className="refusal">{problem}</p>}
        {elsewhere && (
          <p className="hint">
            That ladder is on another site. <a href={elsewhere}>Take your bot to its workshop</a>, and enter
            there.
          </p>
        )}
      </div>
      {lines.length > 0 && (
        <>
          <h2>Latest first</h2>
          <pre>{lines.join("\n")}</pre>
        </>
      )}
    </form>
  );
}
