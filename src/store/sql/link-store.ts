/** Links between devices, and the encrypted blobs that each holds. */
import { type Kysely, sql } from "kysely";
import type { Backend } from "./backend.ts";
import type { Tables } from "./schema.ts";

export type LinkRow = Tables["links"];
type Blob = Tables["blobs"];

export class LinkStore {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  find(id: string): Promise<LinkRow | undefined> {
    return this.#backend.db.selectFrom("links").selectAll().where("id", "=", id).executeTakeFirst();
  }

  /** The links that have not expired, and their size: all of them, or those of one opener. */
  async usage(opener?: string): Promise<{ links: number; bytes: number }> {
    const all = this.#backend.db
      .selectFrom("links")
      .select([sql`count(*)`.as("links"), sql`coalesce(sum(bytes), 0)`.as("bytes")])
      .where("expires_at", ">", Date.now());
    const row = await (opener === undefined ? all : all.where("opener", "=", opener)).executeTakeFirst();
    return { links: Number(row?.links), bytes: Number(row?.bytes) };
  }

  /** Does nothing if the link exists. */
  async open(id: string, opener: string, expiresAt: number): Promise<void> {
    await this.#backend.transact((transaction) =>
      transaction
        .insertInto("links")
        .values({ id, opener, bytes: 0, is_revoked: 0, expires_at: expiresAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  renew(id: string, expiresAt: number): Promise<unknown> {
    return this.#change(id, (transaction) =>
      transaction.updateTable("links").set({ expires_at: expiresAt }).where("id", "=", id).execute(),
    );
  }

  /** Deletes the blobs. The row stays for ever, or a device that still has the link would open it again. */
  revoke(id: string): Promise<unknown> {
    return this.#change(id, async (transaction) => {
      await transaction.deleteFrom("blobs").where("link", "=", id).execute();
      await transaction.updateTable("links").set({ is_revoked: 1, bytes: 0 }).where("id", "=", id).execute();
    });
  }

  /** Returns whether there was one. */
  async deleteOneExpired(before: number): Promise<boolean> {
    const expired = await this.#backend.db
      .selectFrom("links")
      .select("id")
      .where("is_revoked", "=", 0)
      .where("expires_at", "<", before)
      .limit(1)
      .executeTakeFirst();
    if (!expired) return false;
    await this.#change(expired.id, async (transaction, { id, expires_at }) => {
      if (Number(expires_at) >= before) return;
      await transaction.deleteFrom("blobs").where("link", "=", id).execute();
      await transaction.deleteFrom("links").where("id", "=", id).execute();
    });
    return true;
  }

  async names(link: string): Promise<string[]> {
    const blobs = this.#backend.db.selectFrom("blobs").select("name").where("link", "=", link);
    return (await blobs.orderBy("name").execute()).map(({ name }) => name);
  }

  async read(link: string, name: string): Promise<Buffer | undefined> {
    const blobs = this.#backend.db.selectFrom("blobs").select("data").where("link", "=", link);
    const row = await blobs.where("name", "=", name).executeTakeFirst();
    return row && Buffer.from(row.data);
  }

  /** A blob never changes, so one whose name is taken counts as stored. `undefined` if the link has gone. */
  add(blob: Blob, quota: number): Promise<"stored" | "full" | undefined> {
    return this.#change(blob.link, async (transaction, link) => {
      if (Number(link.bytes) + blob.bytes > quota) return "full";
      const { numInsertedOrUpdatedRows: isNew } = await transaction
        .insertInto("blobs")
        .values(blob)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (isNew) await addBytes(transaction, link, blob.bytes);
      return "stored";
    });
  }

  remove(id: string, name: string): Promise<unknown> {
    return this.#change(id, async (transaction, link) => {
      const blobs = transaction.deleteFrom("blobs").where("link", "=", id).where("name", "=", name);
      const removed = await blobs.returning("bytes").executeTakeFirst();
      if (removed) await addBytes(transaction, link, -removed.bytes);
    });
  }

  /** Holds the link's row during the work, so that nodes take turns. It does nothing to a revoked or missing link. */
  #change<Value>(
    id: string,
    work: (transaction: Kysely<Tables>, link: LinkRow) => Promise<Value>,
  ): Promise<Value | undefined> {
    return this.#backend.transact(async (transaction) => {
      const rows = transaction.selectFrom("links").selectAll().where("id", "=", id);
      const link = await this.#backend.locking(rows, "wait").executeTakeFirst();
      return link && !link.is_revoked ? work(transaction, link) : undefined;
    });
  }
}

async function addBytes(transaction: Kysely<Tables>, { id, bytes }: LinkRow, more: number): Promise<void> {
  await transaction
    .updateTable("links")
    .set({ bytes: Number(bytes) + more })
    .where("id", "=", id)
    .execute();
}
