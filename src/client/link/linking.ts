/** Making, joining and replacing a link. Each leaves the device linked, and a sync then moves the data. */
import { ok, type Result } from "../../core/result.ts";
import { type DeviceLink, newDeviceLink } from "../../protocol/device-link.ts";
import type { Device } from "../device.ts";
import { RemoteLink } from "./remote-link.ts";
import { readLink, type StoredLink, writeLink } from "./stored-link.ts";
import { syncLink } from "./sync.ts";

async function keep(device: Device, link: StoredLink): Promise<Result<StoredLink>> {
  const ratingFile = link.ratingFile ?? (await readLink(device))?.ratingFile;
  const kept = { ...link, ratingFile: device.ratings(ratingFile).source };
  await writeLink(device, kept);
  return ok(kept);
}

/** A device that has a link keeps its key, so the link follows a server to a new address. */
export async function openLink(
  device: Device,
  server: string,
  ratingFile?: string,
): Promise<Result<StoredLink>> {
  const old = await readLink(device);
  let link: DeviceLink = old ? { server, key: old.key } : newDeviceLink(server);
  let opened = await new RemoteLink(link).open(device);
  if (!opened.ok && opened.code === "revoked") {
    link = newDeviceLink(server);
    opened = await new RemoteLink(link).open(device);
  }
  return opened.ok ? keep(device, { ...link, ratingFile }) : opened;
}

/** It is false while the server is away. */
export async function isReplaced(link: DeviceLink): Promise<boolean> {
  const listed = await new RemoteLink(link).list();
  return !listed.ok && listed.code === "revoked";
}

/** Whether joining a link would take this device out of another that still works. */
export async function wouldLeaveLink(device: Device, { key }: DeviceLink): Promise<boolean> {
  const own = await readLink(device);
  return own !== undefined && own.key !== key && !(await isReplaced(own));
}

/** Only a link that its server knows can be joined, so a mistyped one is refused. It needs no password. */
export async function joinLink(device: Device, link: StoredLink): Promise<Result<StoredLink>> {
  const listed = await new RemoteLink(link).list();
  return listed.ok ? keep(device, link) : listed;
}

/** Stops the old link for everybody who has it, once this device has fetched what it holds. */
export async function replaceLink(device: Device, old: StoredLink): Promise<Result<StoredLink>> {
  const synced = await syncLink(device);
  if (!synced.ok && synced.code !== "revoked" && synced.code !== "quota") return synced;
  const link = newDeviceLink(old.server);
  const opened = await new RemoteLink(link).open(device);
  if (!opened.ok) return opened;
  const revoked = await new RemoteLink(old).revoke();
  return revoked.ok || revoked.code === "revoked" ? keep(device, link) : revoked;
}
