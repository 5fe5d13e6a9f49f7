/** Vitest runs this before each file. */
import { afterAll, vi } from "vitest";
import { cleanUpFile } from "./per-file.ts";

afterAll(() => {
  vi.useRealTimers();
  return cleanUpFile();
});
