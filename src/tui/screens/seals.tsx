/** The proof that the computer's hidden moves were fixed in advance. */
import { type ReactNode, useMemo } from "react";
import { describeVerdict, verdictOn } from "../../client/history/verification.ts";
import type { Frame } from "../../client/table.ts";
import { describeSeal } from "../../client/wording/match.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../core/match.ts";
import type { Player } from "../../core/protocol.ts";
import { fingerprint, type SealedMove, sealedText, sealOf } from "../../core/seal.ts";
import { wrap } from "../../terminal/text.ts";
import { Page } from "../parts/page.tsx";
import { ScrollView } from "../parts/scroll-view.tsx";
import { accent, bold, faint, good, type Paint, plain, strong } from "../theme.ts";

/** All of a record's seals are checked, but only the latest are listed. */
const MAX_LISTED = 50;
/** Splits sealed text into pieces that fit the narrowest window, even if every non-ASCII character is wide. */
const PIECE = /[ -&(-~]{1,48}|.{1,12}/gu;
const EXPLANATION =
  "Before you move, the computer seals its own hidden move: it shows the SHA-256 of a random salt, the step " +
  "and the move. Once the move is public the seal is opened, and no other move would give the same hash.";

type Paragraph = readonly [text: string, paint: Paint];

/** The lines of a shell command that checks a seal. None is long enough to be wrapped, which would change the hash. */
function commandFor(sealed: SealedMove): string[] {
  const pieces = sealedText(sealed).match(PIECE) ?? [];
  const words = pieces.map((piece) => `'${piece.replaceAll("'", "'\\''")}'`);
  return ["printf %s \\", ...words.map((word) => `${word} \\`), "| sha256sum"];
}

function describeOpenedSeal(players: readonly Player[], sealed: SealedMove): Paragraph[] {
  return [
    ["", plain],
    [
      `Seal ${fingerprint(sealed.sha256)} opened: ${at(players, sealed.seat).name} chose ${sealed.move}`,
      strong,
    ],
    ...commandFor(sealed).map((line): Paragraph => [line, accent]),
    [sealed.sha256, faint],
  ];
}

function SealPage({ paragraphs }: { paragraphs: readonly Paragraph[] }): ReactNode {
  const lines = (width: number): string[] =>
    paragraphs.flatMap(([text, paint]) => wrap(text, width).map((line) => paint(line)));
  return (
    <Page title="Seals">
      <ScrollView title="Fair play" lines={lines} />
    </Page>
  );
}

/** During a match: the seals that are still closed, and the latest to have been opened. */
export function LiveSeals({ frame }: { frame: Frame }): ReactNode {
  const { closed = [], opened = [] } = frame.seals ?? {};
  const paragraphs: Paragraph[] = [
    [EXPLANATION, plain],
    ...closed.flatMap((seal): Paragraph[] => [
      ["", plain],
      [describeSeal(frame, seal), strong],
      [seal.sha256, faint],
    ]),
    ...opened.flatMap((sealed) => describeOpenedSeal(frame.players, sealed)),
  ];
  return <SealPage paragraphs={paragraphs} />;
}

/** After a match: the result of verifying its record, and its seals, the latest first. */
export function Verification({ match }: { match: Match }): ReactNode {
  const paragraphs = useMemo((): Paragraph[] => {
    const opened = match.entries
      .filter((entry): entry is Omit<SealedMove, "sha256"> => "salt" in entry && entry.salt !== undefined)
      .slice(-MAX_LISTED)
      .reverse();
    return [
      ...describeVerdict(verdictOn(match)).map((line): Paragraph => [line, bold(good)]),
      ["", plain],
      [EXPLANATION, plain],
      ...opened.flatMap((entry) =>
        describeOpenedSeal(match.header.players, { ...entry, sha256: sealOf(entry) }),
      ),
    ];
  }, [match]);
  return <SealPage paragraphs={paragraphs} />;
}
