/** A database holds hidden moves and the tokens of seats, so its files are for their owner alone. */
import { chmodSync, existsSync, realpathSync, statSync, writeFileSync } from "node:fs";

const OWNER_BITS = 0o700;
/** SQLite keeps the first three beside a database, and a server the last. */
const SIDE_FILES = ["-wal", "-shm", "-journal", "-lock"];

/**
 * SQLite would let everyone read a file that it made, but it gives a side file the mode of its database.
 * A file that exists is not opened, since closing it would drop the locks that this process holds on it.
 */
export function createIfMissing(path: string): void {
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

/** Closes an existing database to other users. */
export function restrictToOwner(path: string): void {
  const database = realpathSync(path);
  for (const file of [database, ...SIDE_FILES.map((suffix) => database + suffix)]) {
    try {
      const { mode } = statSync(file);
      if (mode & 0o077) chmodSync(file, mode & OWNER_BITS);
    } catch {
      // The file is absent, or is another user's, or its disk has no modes. None of these should stop a save.
    }
  }
}
