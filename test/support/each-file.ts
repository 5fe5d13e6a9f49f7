/** Vitest runs this before each file. */
import { afterAll, vi } from "vitest";
import { cleanUpFile } from "./per-file.ts";

// Tests reach no other machine, and reading extra certificates takes a third of a short command's time.
delete process.env.NODE_EXTRA_CA_CERTS;

afterAll(() => {
  vi.useRealTimers();
  return cleanUpFile();
});
