import type { ReactNode } from "react";
import type { Game } from "../../core/game.ts";
import { device } from "../device/device.ts";
import { gameScreenOf } from "../games/index.ts";
import { keyed } from "../ui/keyed.ts";
import { Lines } from "../ui/lines.tsx";

/** The rules are wrapped for a terminal. This rejoins lines that break in mid-sentence, but keeps tables. */
function Paragraph({ text }: { readonly text: string }): ReactNode {
  if (text.startsWith(" ")) return <pre>{text}</pre>;
  return (
    <div>
      <Lines lines={(text.endsWith(".") ? text.replace(/(?<!\.)\n/g, " ") : text).split("\n")} />
    </div>
  );
}

export function RulesOf({ game, config }: { readonly game: Game; readonly config: unknown }): ReactNode {
  const { Preview } = gameScreenOf(game);
  const paragraphs = game.wording.rules(config, device.readFile).split(/\r?\n\r?\n/);
  return (
    <div className="rules">
      <Preview config={config} />
      <div className="stack">
        {keyed(paragraphs).map(([key, text]) => (
          <Paragraph key={key} text={text} />
        ))}
      </div>
    </div>
  );
}
