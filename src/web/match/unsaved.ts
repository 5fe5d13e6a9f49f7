import type { MatchRecord } from "../../client/actions/action.ts";
import { signal } from "../ui/signal.ts";

/** The record that an action last opened although the history lacks it, such as a spectator's. */
export const unsavedRecord = signal<MatchRecord | undefined>(undefined);
