/**
 * Entering a tournament, in a way that is safe to repeat. The device chooses the key and stores it first. If the
 * reply is lost, the same key gets the same place, and `openLobby` finds it after a restart.
 */
import { ok, type Result } from "../../core/result.ts";
import { foldName } from "../../core/text.ts";
import type { Address } from "../../protocol/link.ts";
import { newToken } from "../../protocol/tokens.ts";
import type { Device } from "../device.ts";
import { isTemporary } from "../online/api.ts";
import { forgetKey, readKey, writeKey } from "./keys.ts";
import { fetchInfo, post } from "./requests.ts";

interface Player {
  readonly name: string;
  readonly bot?: boolean;
}

export class Entries {
  readonly #device: Device;
  readonly #address: Address;
  /** The key that each name was tried with, for a device that saves nothing. */
  readonly #tried = new Map<string, string>();
  #unanswered: { readonly player: Player; readonly token: string } | undefined;

  constructor(device: Device, address: Address) {
    this.#device = device;
    this.#address = address;
  }

  /** The name in a request that has had no answer. */
  get unansweredName(): string | undefined {
    return this.#unanswered?.player.name;
  }

  /** Returns the player's key. `own` is the key of one who has entered already. */
  async send(player: Player, own: string | undefined): Promise<Result<string>> {
    const [device, address, earlier] = [this.#device, this.#address, this.#unanswered];
    // If the server took an earlier name, that place stands, or the tournament would have a player who never comes.
    if (earlier && foldName(earlier.player.name) !== foldName(player.name)) {
      const found = await fetchInfo(address, earlier.token);
      if (!found.ok) return found;
      if (found.value.role === "player") return this.send(earlier.player, earlier.token);
    }
    const token = own ?? (await this.#keyFor(player));
    this.#unanswered = { player, token };
    if (!player.bot) await writeKey(device, address, "unanswered", token);
    const entered = await post(address, "/players", undefined, { ...player, token });
    if (!entered.ok && isTemporary(entered)) return entered;
    this.#unanswered = undefined;
    // Another process may have tried the same name at the same moment, and written its own key over this one.
    if (entered.ok) await writeKey(device, address, player, token);
    if (entered.ok && !player.bot) await writeKey(device, address, "person", token);
    if (!player.bot) await forgetKey(device, address, "unanswered");
    return entered.ok ? ok(token) : entered;
  }

  async #keyFor(player: Player): Promise<string> {
    const name = foldName(player.name);
    const kept = (await readKey(this.#device, this.#address, player)) ?? this.#tried.get(name);
    if (kept) return kept;
    const token = newToken();
    this.#tried.set(name, token);
    await writeKey(this.#device, this.#address, player, token);
    return token;
  }
}
