/** The screen for each view that an action can open. */
import type { ReactElement, ReactNode } from "react";
import type { LinkView, View } from "../../client/actions/action.ts";
import { seatToReview } from "../../client/history/review.ts";
import type { Table } from "../../client/table.ts";
import { unwrap } from "../../core/result.ts";
import { wrap } from "../../terminal/text.ts";
import { Panel } from "../parts/canvas.tsx";
import { LinkWithCode } from "../parts/link.tsx";
import { Page } from "../parts/page.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";
import type { Shell } from "../shell.ts";
import { rejoin } from "./friends.tsx";
import { playSaved, playTable } from "./play.tsx";
import { Replay } from "./replay.tsx";
import { Review } from "./review.tsx";
import { Rules } from "./rules.tsx";
import { Verification } from "./seals.tsx";

function Link({ title, link, about, isPrivate }: LinkView): ReactNode {
  return (
    <Page title={title} status={isPrivate ? "It is also printed, on one line, when you quit." : ""}>
      <LinkWithCode link={link}>
        {(notes) => (
          <Panel title="Link" draw={({ width }) => wrap([...about, ...notes].join("\n\n"), width)} />
        )}
      </LinkWithCode>
    </Page>
  );
}

export async function screenFor(shell: Shell, view: View | Table): Promise<ReactElement> {
  if ("frame" in view) return playTable(shell, view);
  if (view.page === "play") return playSaved(shell, view.id);
  if (view.page === "online") return rejoin(shell, view.address);
  if (view.page === "text")
    return (
      <Page title={view.title}>
        <ScrollView title={view.title} lines={(width) => view.lines.flatMap((line) => wrap(line, width))} />
      </Page>
    );
  if (view.page === "rules") return <Rules {...view} />;
  if (view.page === "link") {
    // A window of 80 columns breaks a private link in two, which makes it hard to copy.
    if (view.isPrivate) shell.exitMessages.set(view.link, `${view.title}: ${view.link}`);
    return <Link {...view} />;
  }
  const { page, record } = view;
  const match = unwrap(await record.read());
  if (page === "review") return <Review match={match} id={record.id} seat={seatToReview(match, record)} />;
  return page === "replay" ? <Replay match={match} id={record.id} /> : <Verification match={match} />;
}
