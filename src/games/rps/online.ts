import { ok, type Result, refuse } from "../../core/result.ts";
import type { RawSettings } from "../../core/settings.ts";
import { grouped } from "../../core/text.ts";
import { rules } from "./rules.ts";
import type { RpsConfig } from "./types.ts";

const DEFAULT_THROWS = 10;
export const MAX_ONLINE_THROWS = 10_000;

/** Online, every match has a limit on throws. A race to `firstTo` whose `throws` is `null` gets the maximum. */
export function configureOnline(raw: unknown): Result<RpsConfig> {
  const config = rules.configure(raw);
  if (!config.ok) return config;
  const { throws, firstTo } = config.value;
  if (Math.max(throws ?? 0, firstTo ?? 0) > MAX_ONLINE_THROWS)
    return refuse("limit", `An online match has a limit of ${grouped(MAX_ONLINE_THROWS)} throws.`);
  const isRace = firstTo !== null && (raw as RawSettings).throws === null;
  return ok({ ...config.value, throws: throws ?? (isRace ? MAX_ONLINE_THROWS : DEFAULT_THROWS) });
}
