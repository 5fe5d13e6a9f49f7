/** A tournament's links, each on a screen of its own, so that a key is never shown to a room by chance. */
import type { ReactNode } from "react";
import type { Lobby } from "../../../client/tournament/lobby.ts";
import { wrap } from "../../io/text.ts";
import { Panel } from "../../parts/canvas.tsx";
import { LinkWithCode } from "../../parts/link.tsx";
import { Page } from "../../parts/page.tsx";
import type { Options } from "../../parts/pick.tsx";
import type { Shell } from "../../shell.ts";

const PRIVATE = [
  { role: "player", label: "Your private link", about: "Whoever opens it plays as you, on any device." },
  {
    role: "organiser",
    label: "The organiser's private link",
    about: "Whoever opens it runs the tournament, on any device.",
  },
] as const;

function Link({
  title,
  label,
  link,
  about,
}: {
  title: string;
  label: string;
  link: string;
  about: readonly string[];
}): ReactNode {
  return (
    <Page title={title}>
      <LinkWithCode link={link}>
        {(notes) => (
          <Panel title={label} draw={({ width }) => wrap([...about, ...notes].join("\n\n"), width)} />
        )}
      </LinkWithCode>
    </Page>
  );
}

export function linkOptions(shell: Shell, lobby: Lobby, advice: readonly string[]): Options {
  const { title, url } = lobby.state.info;
  const show = (label: string, link: string, about: readonly string[]): void =>
    shell.open(<Link {...{ title, label, link, about }} />);
  const open = "The link for everybody";
  const own = PRIVATE.flatMap(({ role, label, about }) => {
    const link = lobby.privateLink(role);
    if (!link) return [];
    const run = (): void => {
      // A window of 80 columns breaks it in two, which makes it hard to copy.
      shell.exitMessages.set(link, `${label}: ${link}`);
      show(label, link, [`Keep it to yourself. ${about}`, "It is also printed, on one line, when you quit."]);
    };
    return [{ label, run }];
  });
  const run = (): void => show(open, url, ["It opens in a browser, or with rushambo join.", ...advice]);
  return { title: "Which link?", options: [{ label: open, run }, ...own] };
}
