import type { Client, Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { type Prisma, PrismaClient } from './generated/client';
import { migrations } from './generated/migrations';
import { isBusy } from './is-busy';
import { migrate } from './migrate';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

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
export async function openDatabase(url: string, busyTimeoutMs = 10_000): Promise<Database> {
  await migrate(url, migrations);
  return new PrismaClient({
    adapter: new SharedFileAdapter({ url, timeout: busyTimeoutMs }),
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
}

/** Prisma's JSON type refuses interfaces and optional fields, which serialise well. */
export function asJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
