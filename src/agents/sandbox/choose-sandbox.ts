import { ok, type Result, refuse } from "../../core/result.ts";
import { Sandbox } from "./sandbox.ts";

/** Up to this many folders are probably the user's own bots. More are probably a class's hand-ins. */
const MAX_TRUSTED_FOLDERS = 2;

export interface SandboxChoice {
  /** True for `--sandbox`, false for `--no-sandbox`, and undefined for neither. */
  readonly sandbox: boolean | undefined;
  /** How many folders are to run. */
  readonly folders: number;
  /** Folders that no bot may see. */
  readonly secrets: readonly string[];
  readonly warn: (message: string) => void;
}

/** The sandbox for these folders, or undefined if they are to run with the user's own rights. */
export function chooseSandbox({
  sandbox,
  folders,
  secrets,
  warn,
}: SandboxChoice): Result<Sandbox | undefined> {
  if (sandbox === false || (folders === 0 && !sandbox)) return ok(undefined);
  const opened = Sandbox.open(secrets);
  if (opened.ok || sandbox) return opened;
  if (folders > MAX_TRUSTED_FOLDERS)
    return refuse(
      opened.code,
      `${opened.message} To run the folders with your own rights, which lets them read and delete your files, add --no-sandbox.`,
    );
  warn(
    `${folders === 1 ? "The folder runs" : "The folders run"} unconfined, with your own rights. ${opened.message}`,
  );
  return ok(undefined);
}
