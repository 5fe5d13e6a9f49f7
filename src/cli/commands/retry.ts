import { openRetry } from "../../client/practice/retry.ts";
import type { Games } from "../../core/game.ts";
import { unwrap } from "../../core/result.ts";
import { counted } from "../../core/text.ts";
import { withPrompter } from "../../plain/prompter.ts";
import { playRetry } from "../../plain/retry.ts";
import { openDevice } from "../device.ts";
import { fullScreenFor } from "../full-screen.ts";
import { findAndReview } from "./review.ts";

export async function retry(
  games: Games,
  idOrFile: string | undefined,
  flags: { readonly mistake?: number; readonly seat?: string; readonly plain?: boolean },
): Promise<void> {
  const device = openDevice(games);
  const { match, seat, result } = await findAndReview(device, idOrFile, flags.seat);
  const { mistakes = [] } = result;
  const mistake = mistakes[(flags.mistake ?? 1) - 1];
  const found = mistakes.length === 0 ? "no mistake" : `only ${counted(mistakes.length, "mistake")}`;
  if (!mistake) throw new Error(`The review found ${found} to try again in that match.`);
  const fullScreen = await fullScreenFor(flags);
  const table = unwrap(await openRetry(device, match, seat, mistake, { autosave: false }));
  if (fullScreen) return fullScreen.showTable(device, table);
  await withPrompter((io) => playRetry(io, device, table));
}
