import { OctavoError } from '@/lib/core/errors';
import { sha256Of } from '@/lib/system/digest';

export interface Migration {
  name: string;
  sql: string;
}

/** The same ledger as Prisma's own tools keep. */
export function ledgerSql(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL, checksum TEXT NOT NULL, finished_at ${timeType}, migration_name TEXT NOT NULL, logs TEXT,
  rolled_back_at ${timeType}, started_at ${timeType} NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER NOT NULL DEFAULT 0)`;
}

export const appliedSql = 'SELECT migration_name FROM _prisma_migrations';

/** Takes an id, the checksum and the name. */
export const recordSql = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, current_timestamp, 1)`;

export function pendingOf(
  migrations: readonly Migration[],
  ledger: readonly Record<string, unknown>[],
): (Migration & { checksum: string })[] {
  const applied = ledger.map((row) => String(row.migration_name));
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new OctavoError('conflict', `The database was written by a newer Octavo (${unknown}). Upgrade to open it.`);
  }
  return migrations
    .filter(({ name }) => !applied.includes(name))
    .map((migration) => ({ ...migration, checksum: sha256Of(migration.sql) }));
}
