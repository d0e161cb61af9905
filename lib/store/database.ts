import type { Prisma, PrismaClient } from './generated/client';

export type Transaction = Prisma.TransactionClient;

/** What the two databases say differently. Columns and keys are our own words, never a user's. */
export interface Dialect {
  /** Begins a transaction that reads and then writes, so that no other of its kind runs meanwhile. */
  lockStore(tx: Transaction): Promise<void>;
  /** Keeps others from changing this task until the transaction ends. */
  lockTask(tx: Transaction, id: string): Promise<void>;
  /** Has what this transaction deletes overwritten, where the database can. */
  scrub(tx: Transaction): Promise<void>;
  textAt(column: string, ...keys: string[]): Prisma.Sql;
  /** A table of a JSON list's items, in a column named `value`. */
  itemsAt(column: string, key: string): Prisma.Sql;
  /** Whether a text has a run of characters, each being any of those that are given for its place. */
  matches(text: Prisma.Sql, places: readonly (readonly string[])[]): Prisma.Sql;
  epochMs(column: string): Prisma.Sql;
  /** All the rows as one JSON text, a list of lists. Null for no rows. */
  jsonRows(values: readonly Prisma.Sql[]): Prisma.Sql;
}

export type Database = PrismaClient & { dialect: Dialect };

export const transactionOptions = { maxWait: 30_000, timeout: 30_000 };

export function exclusively<T>(db: Database, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.$transaction(async (tx) => {
    await db.dialect.lockStore(tx);
    return work(tx);
  });
}

/** Prisma's JSON type refuses interfaces and optional fields, which serialise well. */
export function asJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
