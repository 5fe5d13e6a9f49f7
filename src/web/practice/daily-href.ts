import { today } from "../../client/practice/today.ts";
import { href } from "../routes.ts";

/** Today's page has no date in its address, so that a tab left open overnight shows the new day. */
export function dailyHref(date: string): string {
  return href("daily", date < today() ? date : undefined);
}
