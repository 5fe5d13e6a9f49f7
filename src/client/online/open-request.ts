/**
 * The request that opens something on a server, such as a match or a tournament. A server may want its password for
 * this. The password is stored under the server's address, so that it is never sent to another.
 */
import { type Result, refuse } from "../../core/result.ts";
import { parsePassword } from "../../protocol/password.ts";
import type { Device } from "../device.ts";
import { readStored, writeStored } from "../stored.ts";
import { describePasswordQuestion, type PasswordReason } from "../wording/password.ts";
import { fetchJson } from "./api.ts";

function wantsPassword(answer: Result<unknown>): boolean {
  return !answer.ok && answer.code === "password";
}

/** Posts `body`. If the server wants a password, it asks the player until they give the right one or give up. */
export async function openOnServer<Answer extends object>(
  device: Device,
  server: string,
  path: string,
  field: keyof Answer,
  body: object,
): Promise<Result<Answer>> {
  const key = `password:${server}`;
  const post = (password?: string | null): Promise<Result<Answer>> =>
    fetchJson<Answer>(server, path, field, { body, token: encodeURIComponent(password ?? "") });

  const stored = await readStored<string | null>(device, key);
  const first = await post(stored);
  if (!wantsPassword(first)) return first;
  // Sending an old password again would use up this address's guesses.
  if (stored) await writeStored(device, key, null);

  for (let reason: PasswordReason = stored ? "changed" : "needed"; ; reason = "wrong") {
    const typed = await device.askPassword?.(describePasswordQuestion(server, reason));
    if (typed === undefined)
      return refuse("password", `Nothing was opened, as ${server} needs its password.`);
    const password = parsePassword(typed);
    if (!password.ok) continue;
    const answer = await post(password.value);
    if (answer.ok) await writeStored(device, key, password.value);
    if (!wantsPassword(answer)) return answer;
  }
}
