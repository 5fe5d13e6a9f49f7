import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Table } from "../../client/table.ts";
import { lastSync } from "../link/syncing.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { addressOf, enterMatch, idOf, isStale, reviewBehind, startRematch } from "../match/open-match.ts";
import { dailyHref } from "../practice/daily-href.ts";
import { href, redirect, useRoute } from "../routes.ts";
import { LinkButton } from "../ui/button.tsx";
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

  // A match that went on at a linked device goes on from there.
  const catchUp = useEffectEvent(async () => {
    const synced = lastSync.get();
    if (!synced?.ok || synced.value.received === 0 || !(await isStale(table))) return;
    const found = await enterMatch(idOf(table), "");
    if (typeof found === "string") redirect(found);
    else setShown({ table: found, count: count + 1 });
  });
  useEffect(() => lastSync.subscribe(() => void catchUp()), []);

  // Whoever wakes a shared phone may not be who put it down.
  useEffect(() => {
    const hide = (): void => void (document.hidden && table.hideView?.());
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, [table]);

  const playAt = (level?: string): Promise<void> =>
    startRematch(table, (next) => setShown({ table: next, count: count + 1 }), level);
  const date = frame.exercise?.date;
  const toWorkshop = frame.players.some(({ bot }) => bot) && href("workshop", table.game.id);
  const onward = date ? (
    <LinkButton className="primary" icon="link" href={dailyHref(date)}>
      {frame.isPractice ? "Daily" : "Share"}
    </LinkButton>
  ) : (
    toWorkshop && (
      <LinkButton icon="code" href={toWorkshop}>
        Workshop
      </LinkButton>
    )
  );
  const reviewed = reviewBehind(table);
  const toDaily = date ? { label: "Daily", href: dailyHref(date) } : undefined;
  return (
    <MatchScreen
      key={count}
      table={table}
      onward={onward}
      openRematch={playAt}
      exit={reviewed ? { label: "Review", href: href("review", reviewed) } : toDaily}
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
