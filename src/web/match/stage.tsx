import "./stage.css";
import "./match.css";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { href } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";

/** Where the arrow of a small screen leads. */
export interface Exit {
  readonly label: string;
  readonly href: string;
}

const TO_GAMES: Exit = { label: "Games", href: href("") };

interface StageProps {
  readonly title: string;
  readonly subtitle: string;
  readonly game: string;
  /** During play, a small screen holds the stage alone, and `side` is behind a button. */
  readonly isPlaying?: boolean;
  readonly exit?: Exit;
  /** Takes the place of the arrow. */
  readonly back?: ReactNode;
  readonly tools: ReactNode;
  /** Whose turn it is and what has happened, or the result. */
  readonly news: ReactNode;
  /** What play can do without, such as the log. */
  readonly side: ReactNode;
  /** A `.stage-main` for the board, and a `.stage-aside` for the controls. */
  readonly children: ReactNode;
}

function More({ subtitle, side }: Pick<StageProps, "subtitle" | "side">): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="compact-only" icon="more" onPress={() => setOpen(true)}>
        More
      </Button>
      {isOpen && (
        <Dialog title="This match" onClose={() => setOpen(false)}>
          <p className="soft">{subtitle}</p>
          <div className="stack side">{side}</div>
        </Dialog>
      )}
    </>
  );
}

/** The page of a match or a replay, laid out to fit the window. */
export function Stage({
  isPlaying,
  exit = TO_GAMES,
  back,
  tools,
  news,
  side,
  children,
  ...page
}: StageProps): ReactNode {
  // The frame round the page changes too. A `:has()` selector there would be checked again at every move.
  useLayoutEffect(() => {
    document.body.dataset.stage = isPlaying ? "playing" : "over";
    return () => document.body.removeAttribute("data-stage");
  }, [isPlaying]);
  return (
    <Page
      {...page}
      className={isPlaying ? "match playing" : "match"}
      back={
        isPlaying &&
        (back ?? (
          <LinkButton
            className="quiet back compact-only"
            icon="left"
            href={exit.href}
            aria-label={exit.label}
          />
        ))
      }
      tools={
        <>
          {tools}
          {isPlaying && <More subtitle={page.subtitle} side={side} />}
        </>
      }
    >
      <div className="stage-news">{news}</div>
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus */}
      <section className="stack side" aria-label="About the match" tabIndex={0}>
        {side}
      </section>
    </Page>
  );
}
