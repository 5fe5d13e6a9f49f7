import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { isFull } from "../../client/abilities.ts";
import { useFrame } from "../../client/hooks/use-frame.ts";
import type { Table } from "../../client/table.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { enterMatch, idOf, startRematch } from "../match/open-match.ts";
import { href, redirect } from "../routes.ts";
import { Button } from "../ui/button.tsx";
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
      const now = href("play", idOf(table));
      if (isStillHere && now !== address) history.replaceState(null, "", now);
    });
  }, [table, frame.step]);

  // Whoever wakes a shared phone may not be who put it down.
  useEffect(() => {
    const hide = (): void => void (document.hidden && table.leaveSeat?.());
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, [table]);

  const playAgain = (): Promise<void> =>
    startRematch(table, (next) => setShown({ table: next, count: count + 1 }));
  const goOn = useEffectEvent(playAgain);
  const goesOn = isFull(table);
  useEffect(() => void (goesOn && goOn()), [goesOn]);

  const rematch = (
    <Button className="primary" icon="again" shortcut="r" onPress={playAgain}>
      Rematch
    </Button>
  );
  return <MatchScreen key={count} table={table} rematch={rematch} />;
}

export function Play({ id }: { readonly id: string }): ReactNode {
  const entered = useLoad(async () => (await enterMatch(id)) ?? redirect(href("replay", id)));
  return whenReady(entered, (table) => (table ? <LocalMatch first={table} /> : null));
}
