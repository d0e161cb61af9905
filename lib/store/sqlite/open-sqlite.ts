import type { Client, Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { type Database, transactionOptions } from '../database';
import { PrismaClient } from '../generated/client';
import { migrations } from '../generated/migrations';
import { dialect } from './dialect';
import { isBusy } from './is-busy';
import { migrate } from './migrate';

/** The stock adapter loses acknowledged writes when two processes share a file. This one does not. */
class SharedFileAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    const execute = client.execute.bind(client);
    const transaction = client.transaction.bind(client);
    // After one SQLITE_BUSY, a connection goes on acknowledging writes that it never commits.
    const reconnectIfBusy = async (error: unknown): Promise<never> => {
      if (isBusy(error)) await client.reconnect();
      throw error;
    };
    client.execute = ((...args: Parameters<Client['execute']>) =>
      execute(...args).catch(reconnectIfBusy)) as Client['execute'];
    // A deferred transaction that reads and then writes fails at once, whatever the busy timeout.
    client.transaction = () => transaction('write').catch(reconnectIfBusy);
    return client;
  }
}

/** Opens the database and brings it up to date. Use one for each process: a wait for the lock blocks the thread. */
export async function openSqlite(url: string, busyTimeoutMs = 10_000): Promise<Database> {
  await migrate(url, migrations);
  const adapter = new SharedFileAdapter({ url, timeout: busyTimeoutMs });
  return Object.assign(new PrismaClient({ adapter, transactionOptions }), { dialect });
}
