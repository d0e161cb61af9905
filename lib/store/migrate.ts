import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient } from '@libsql/client';
import { OctavoError } from '@/lib/core/errors';
import { isBusy } from './is-busy';

export interface Migration {
  name: string;
  sql: string;
}

// The same ledger as Prisma's own tools keep.
const createLedger = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL, checksum TEXT NOT NULL, finished_at DATETIME, migration_name TEXT NOT NULL, logs TEXT,
  rolled_back_at DATETIME, started_at DATETIME NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER NOT NULL DEFAULT 0)`;

const recordMigration = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (?, ?, ?, current_timestamp, 1)`;

async function applyPending(client: Client, migrations: readonly Migration[]): Promise<void> {
  await client.execute('PRAGMA journal_mode=WAL');
  // Inside a transaction this does nothing, and rebuilding a table would then delete its children.
  await client.execute('PRAGMA foreign_keys=OFF');
  const transaction = await client.transaction('write');
  try {
    await transaction.execute(createLedger);
    const { rows } = await transaction.execute('SELECT migration_name FROM _prisma_migrations');
    const applied = rows.map((row) => String(row.migration_name));
    const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
    if (unknown) {
      throw new OctavoError('conflict', `The database was written by a newer Octavo (${unknown}). Upgrade to open it.`);
    }
    const pending = migrations.filter(({ name }) => !applied.includes(name));
    for (const { name, sql } of pending) {
      await transaction.executeMultiple(sql);
      const checksum = createHash('sha256').update(sql).digest('hex');
      await transaction.execute({ sql: recordMigration, args: [randomUUID(), checksum, name] });
    }
    if (pending.length > 0 && (await transaction.execute('PRAGMA foreign_key_check')).rows.length > 0) {
      throw new OctavoError('internal', 'A migration would break links between records, so none was applied.');
    }
    await transaction.commit();
  } finally {
    transaction.close();
  }
}

/** Applies what is missing, all or nothing. Processes that start together apply each migration once. */
export async function migrate(url: string, migrations: readonly Migration[]): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const client = createClient({ url, timeout: 10_000, concurrency: 1 });
    try {
      return await applyPending(client, migrations);
    } catch (error) {
      // Switching a new file to WAL does not wait for the lock.
      if (!isBusy(error) || attempt === 5) throw error;
      await sleep(50 * attempt);
    } finally {
      client.close();
    }
  }
}
