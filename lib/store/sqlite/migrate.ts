import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient } from '@libsql/client';
import { OctavoError } from '@/lib/core/errors';
import { appliedSql, ledgerSql, type Migration, pendingOf, recordSql } from '../migrations';
import { isBusy } from './is-busy';

async function applyPending(client: Client, migrations: readonly Migration[]): Promise<void> {
  await client.execute('PRAGMA journal_mode=WAL');
  // Inside a transaction this does nothing, and rebuilding a table would then delete its children.
  await client.execute('PRAGMA foreign_keys=OFF');
  const transaction = await client.transaction('write');
  try {
    await transaction.execute(ledgerSql('DATETIME'));
    const pending = pendingOf(migrations, (await transaction.execute(appliedSql)).rows);
    for (const { name, sql, checksum } of pending) {
      await transaction.executeMultiple(sql);
      await transaction.execute({ sql: recordSql.replaceAll('$', '?'), args: [randomUUID(), checksum, name] });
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
