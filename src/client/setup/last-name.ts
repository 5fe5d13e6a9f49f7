import type { Device } from "../device.ts";
import { readStored } from "../stored.ts";

/** The name that was last typed at a set-up screen, in any game. */
export async function lastName(device: Device): Promise<string | undefined> {
  const name = await readStored(device, "name");
  return typeof name === "string" ? name : undefined;
}
