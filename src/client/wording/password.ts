import type { PasswordQuestion } from "../device.ts";

export type PasswordReason = "needed" | "changed" | "wrong";

export function describePasswordQuestion(server: string, reason: PasswordReason): PasswordQuestion {
  const { host } = new URL(server);
  return {
    text:
      reason === "changed"
        ? `The password of ${host} has changed. Ask its owner for the new one.`
        : `${host} is for its owner's friends, so ask them for its password. The people you invite do not need it.`,
    mistake: reason === "wrong" ? `That is not the password of ${host}.` : undefined,
  };
}
