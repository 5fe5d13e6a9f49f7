/** The password that keeps a server to its owner's friends. */
import { ok, type Result, refuse } from "../core/result.ts";

const [MIN_LENGTH, MAX_LENGTH] = [8, 200];
const PASSWORD = new RegExp(`^[^\\p{Cc}\\p{Cs}]{${MIN_LENGTH},${MAX_LENGTH}}$`, "u");

/** Spaces round a password do not count, nor does the way that a keyboard composes its accents. */
export function parsePassword(text: string): Result<string> {
  const password = text.trim().normalize();
  return PASSWORD.test(password)
    ? ok(password)
    : refuse("password", `A password is one line of ${MIN_LENGTH} to ${MAX_LENGTH} characters.`);
}
