import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { isFull } from "../../client/abilities.ts";
import { useFrame } from "../../client/hooks/use-frame.ts";
import { useOffer } from "../../client/hooks/use-offer.ts";
import type { Table } from "../../client/table.ts";
import { device } from "../device/device.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { addressOf, enterMatch, reviewBehind, startRematch } from "../match/open-match.ts";
import { dailyHref } from "../practice/daily-href.ts";
import { href, redirect, useRoute } from "../routes.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { whenReady } from "../ui/page.tsx";
import { useLoad } from "../ui/use-load.ts";

function LocalMatch({ first }: { readonly first: Table }): ReactNode {
  const [{ table, count }, setShown] = useState({ table: first, count: 0 });
  const frame = useFrame(table);

  // A match that was also played in another tab goes on under a new id, which a reload must find.
  useEffect(() => {
    if (frame.step === 0) return;
    const address = location.hash;
    void table.save().then(() => {
      // The back button changes the address a moment before this screen is unmounted.
      const isStillHere = location.hash === address && address.startsWith(href("play"));
      const now = addressOf(table);
      if (isStillHere && now !== address) history.replaceState(null, "", now);
    });
  }, [table, frame.step]);

  // Whoever wakes a shared phone may not be who put it down.
  useEffect(() => {
    const hide = (): void => void (document.hidden && table.hideView?.());
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, [table]);

  const playAt = (level?: string): Promise<void> =>
    startRematch(table, (next) => setShown({ table: next, count: count + 1 }), level);
  const playAgain = (): Promise<void> => playAt();
  const goOn = useEffectEvent(playAgain);
  const goesOn = isFull(table);
  useEffect(() => void (goesOn && goOn()), [goesOn]);

  const offer = useOffer(device, table);
  const moveUp = async (level: string): Promise<void> => {
    await (await import("../../client/practice/played.ts")).rememberLevel(device, table.game, level);
    await playAt(level);
  };
  const { kind, date } = frame.exercise ?? {};
  const rematch = (
    <>
      {offer && <p className="offer">{offer.words}</p>}
      {offer && (
        <Button className="primary" icon="up" onPress={() => moveUp(offer.level)}>
          Play {offer.level}
        </Button>
      )}
      {date && (
        <LinkButton className="primary" icon="link" href={dailyHref(date)}>
          {frame.isPractice ? "Daily" : "Share"}
        </LinkButton>
      )}
      <Button className={offer || date ? undefined : "primary"} icon="again" shortcut="r" onPress={playAgain}>
        {kind ? "Again" : "Rematch"}
      </Button>
    </>
  );
  const reviewed = reviewBehind(table);
  const toDaily = date ? { label: "Daily", href: dailyHref(date) } : undefined;
  return (
    <MatchScreen
      key={count}
      table={table}
      rematch={rematch}
      exit={reviewed ? { label: "Review", href: href("review", reviewed) } : toDaily}
      onRetry={kind === "retry" ? playAgain : undefined}
    />
  );
}

export function Play({ id }: { readonly id: string }): ReactNode {
  const { part } = useRoute();
  const entered = useLoad(async () => {
    const found = await enterMatch(id, part);
    return typeof found === "string" ? redirect(found) : found;
  });
  return whenReady(entered, (table) => (table ? <LocalMatch first={table} /> : null));
}
