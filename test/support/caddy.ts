/** Runs Caddy on loopback with the shipped Caddyfile. Its certificate is its own, and no trust store is changed. */
import { execFile, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { ROOT, scratchFolder } from "./command.ts";
import { freePort } from "./ports.ts";
import { caddyPath } from "./programs.ts";

export async function startCaddy(serverPort: string) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const admin = `unix/${folder}/admin.sock`;
  const forTests = [
    "local_certs",
    "skip_install_trust",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
    `admin ${admin}`,
  ];
  const shipped = readFileSync(join(ROOT, "deploy/Caddyfile"), "utf8");
  writeFileSync(
    join(folder, "Caddyfile"),
    shipped
      .replace(/^\{$/m, ["{", ...forTests].join("\n\t"))
      .replace("games.example.org", `localhost:${port}`)
      .replace(":7654", `:${serverPort}`),
  );
  const options = { cwd: folder, env: { HOME: folder } };
  const child = spawn(caddyPath(), ["run"], options);
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  await expect.poll(() => log).toContain("certificate obtained successfully");
  return {
    url: `https://localhost:${port}`,
    rootCertificate: join(folder, ".local/share/caddy/pki/authorities/local/root.crt"),
    log: () => log,
    // Without --address, the command would reload the machine's own Caddy.
    reload: () => promisify(execFile)(caddyPath(), ["reload", "--force", "--address", admin], options),
  };
}
