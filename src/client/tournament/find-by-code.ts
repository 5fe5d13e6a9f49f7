import { ok, type Result } from "../../core/result.ts";
import type { Address } from "../../protocol/link.ts";
import { fetchJson } from "../online/api.ts";

/** The tournament that has this code on a server. */
export async function findByCode(server: string, code: string): Promise<Result<Address>> {
  // Whatever else was typed would change the path.
  const letters = code.replace(/[^a-z]/gi, "").slice(0, 20);
  const found = await fetchJson<{ id: string }>(server, `/api/codes/${letters || "-"}`, "id");
  return found.ok ? ok({ server, id: found.value.id }) : found;
}
