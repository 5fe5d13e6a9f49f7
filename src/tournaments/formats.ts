import { knockout } from "./knockout.ts";
import { ladder } from "./ladder.ts";
import { roundRobin } from "./round-robin.ts";
import { swiss } from "./swiss.ts";
import type { Format, FormatName } from "./types.ts";

export const formats: Readonly<Record<FormatName, Format>> = {
  "round-robin": roundRobin,
  swiss,
  knockout,
  ladder,
};
