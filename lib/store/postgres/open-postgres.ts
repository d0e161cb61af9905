import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlQuery, SqlQueryable } from '@prisma/driver-adapter-utils';
import { Pool } from 'pg';
import { type Database, transactionOptions } from '../database';
import type { PrismaClient as Client } from '../generated/client';
import { PrismaClient } from '../generated/postgres/client';
import { migrations } from '../generated/postgres/migrations';
import type { StoredBytes } from '../stored-bytes';
import { bytesInTable } from './bytes-in-table';
import { dialect } from './dialect';
import { migrate } from './migrate';

/** PostgreSQL refuses a NUL in any text, even one that is only looked for. JSON has it escaped, and keeps it. */
function replacingNul<T extends SqlQueryable>(queryable: T): T {
  const clean = (query: SqlQuery): SqlQuery => ({
    ...query,
    args: query.args.map((arg) => (typeof arg === 'string' ? arg.replaceAll('\0', '\uFFFD') : arg)),
  });
  const [read, write] = [queryable.queryRaw.bind(queryable), queryable.executeRaw.bind(queryable)];
  queryable.queryRaw = (query) => read(clean(query));
  queryable.executeRaw = (query) => write(clean(query));
  return queryable;
}

class AnyTextAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (level) => replacingNul(await start(level));
    return replacingNul(adapter);
  }
}

/** A machine that vanishes inside a transaction would else keep its locks for hours. */
const timeouts = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'";

function poolOf(connectionString: string, max: number): Pool {
  const pool = new Pool({
    connectionString,
    max,
    connectionTimeoutMillis: 30_000,
    allowExitOnIdle: true,
    keepAlive: true,
    onConnect: async (client) => void (await client.query(timeouts)),
  });
  // A connection that breaks is dropped, and whoever was using it is told by their query.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

/** Bytes have connections of their own, since a transaction may wait for them. */
export async function openPostgres(
  url: string,
): Promise<{ db: Database; stored: StoredBytes; close(): Promise<void> }> {
  const [records, bytes] = [poolOf(url, 6), poolOf(url, 2)];
  await migrate(records, migrations);
  // Both clients are generated from the same models.
  const client = new PrismaClient({ adapter: new AnyTextAdapter(records), transactionOptions }) as unknown as Client;
  return {
    db: Object.assign(client, { dialect }),
    stored: bytesInTable(bytes),
    async close() {
      await client.$disconnect();
      await Promise.all([records, bytes].map((pool) => pool.ending || pool.end()));
    },
  };
}
