import { randomUUID } from 'node:crypto';
import type { Pool } from 'pg';
import { appliedSql, ledgerSql, type Migration, pendingOf, recordSql } from '../migrations';
import { locks } from './dialect';
import { inTransaction } from './in-transaction';

/** Applies what is missing, all or nothing. Processes that start together apply each migration once. */
export function migrate(pool: Pool, migrations: readonly Migration[]): Promise<void> {
  return inTransaction(pool, async (client) => {
    await client.query('SET LOCAL lock_timeout = 0');
    await client.query('SELECT pg_advisory_xact_lock($1)', [locks.migration]);
    await client.query(ledgerSql('TIMESTAMPTZ'));
    for (const { name, sql, checksum } of pendingOf(migrations, (await client.query(appliedSql)).rows)) {
      await client.query(sql);
      await client.query(recordSql, [randomUUID(), checksum, name]);
    }
  });
}
