import { causeOf, codeOf } from "../../node/files.ts";

/** Why the database failed, to follow a colon. A refused connection to several addresses has no message. */
export function describeDatabaseError(error: unknown): string {
  return causeOf(error) || (codeOf(error) ?? "it does not answer");
}
