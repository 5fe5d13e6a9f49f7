/** What the forms for hosting, organising and joining share. */
import { useState } from "react";
import { defaultName } from "../../client/setup/default-names.ts";
import { unwrap } from "../../core/result.ts";
import { parseName } from "../../core/text.ts";
import type { Listening } from "../../hosting/own-server.ts";
import { EVERY_ADDRESS, parseServer } from "../../protocol/link.ts";
import type { Input } from "../parts/form.tsx";
import type { Shell } from "../shell.ts";
import { accent } from "../theme.ts";

const CONNECTING = "Connecting…";
const ACCESS_LABELS = { here: "this machine", network: "home network", server: "a server" } as const;

/** A field that holds its own state. Its value is picked from `options`, or typed if there are none. */
export function useInput(
  label: string,
  help: string,
  { options = [], value: first = options[0] ?? "", placeholder = "" }: Partial<Input> = {},
): Input {
  const [value, set] = useState(first);
  return {
    key: label,
    kind: options.length > 0 ? "choice" : "name",
    label,
    help,
    value,
    placeholder,
    options,
    set,
  };
}

export function useName(value: string | undefined): Input {
  return useInput("Name", "what the others will see", { value, placeholder: defaultName(0, 1) });
}

/** The name in a field, if one was typed. It throws a `Refused` if it is not a name. */
export function nameIn({ value }: Input): string | undefined {
  return value.trim() === "" ? undefined : unwrap(parseName(value));
}

/** The fields that say where to serve. `where` throws a `Refused` if a server's address is wrong. */
export function useAccess(what: "match" | "tournament"): {
  fields: Input[];
  where(): Listening & { server?: string };
} {
  const access = useInput(
    "Open to",
    `who can open the link; without a server, the ${what} is served from here`,
    {
      options: Object.values(ACCESS_LABELS),
    },
  );
  const server = useInput("Server", "where rushambo serve is running", {
    placeholder: "http://192.168.1.20:7654",
  });
  const hasServer = access.value === ACCESS_LABELS.server;
  return {
    fields: hasServer ? [access, server] : [access],
    where: () => ({
      server: hasServer ? unwrap(parseServer(server.value)) : undefined,
      host: access.value === ACCESS_LABELS.network ? EVERY_ADDRESS : undefined,
    }),
  };
}

/** Shows a notice while a server is reached. */
export async function whileConnecting<Value>(shell: Shell, connect: () => Promise<Value>): Promise<Value> {
  shell.notify(CONNECTING, accent);
  const value = await connect();
  if (shell.messages.at(-1)?.text === CONNECTING) shell.notify(undefined);
  return value;
}
