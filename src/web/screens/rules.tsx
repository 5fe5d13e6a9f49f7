import type { ReactNode } from "react";
import { findGame } from "../../core/find-game.ts";
import { unwrap } from "../../core/result.ts";
import { device } from "../device/device.ts";
import { RulesOf } from "../match/rules-of.tsx";
import { href } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page, whenReady } from "../ui/page.tsx";

export function Rules({ id }: { readonly id: string }): ReactNode {
  return whenReady(findGame(device.games, id), (game) => (
    <Page
      title={`Rules of ${game.title}`}
      game={game.id}
      tools={
        <LinkButton className="primary" icon="sliders" href={href("new", game.id)}>
          Set up a match
        </LinkButton>
      }
    >
      <div className="card">
        <RulesOf game={game} config={unwrap(game.rules.configure({}))} />
      </div>
    </Page>
  ));
}
