import { readFileSync } from 'node:fs';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { diagnose } from '@/lib/server/operations/diagnose';
import { migrations } from '@/lib/store/generated/postgres/migrations';
import { migrate } from '@/lib/store/postgres/migrate';
import { postgresSchemaOf } from '@/scripts/postgres-schema.mjs';
import { schemaChange } from '@/scripts/schema-drift.mjs';
import { newPostgres, query } from '../support/database';
import { needsSetting } from '../support/outside';
import { testSettings } from '../support/test-app';

const schema = readFileSync('prisma/postgres/schema.prisma', 'utf8');

async function emptyDatabase() {
  const { url, drop } = await newPostgres();
  const pool = new pg.Pool({ connectionString: url }).on('error', () => {});
  onTestFinished(() => pool.end().then(drop));
  return { url, pool };
}

it('has the schema that SQLite’s leads to', () => {
  expect(schema).toBe(postgresSchemaOf(readFileSync('prisma/schema.prisma', 'utf8')));
});

describe.skipIf(!needsSetting('OCTAVO_TEST_POSTGRES'))('on a server', () => {
  const shapeOf = (url) =>
    query(
      url,
      `SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) AS line
         FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'
       UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
       UNION SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' ORDER BY 1`,
    );

  it('has migrations that make that schema, once, though several processes start together', async () => {
    const [migrated, direct] = [await emptyDatabase(), await emptyDatabase()];
    await Promise.all([1, 2, 3].map(() => migrate(migrated.pool, migrations)));
    await direct.pool.query(await schemaChange('', schema));
    expect(JSON.stringify(await shapeOf(direct.url))).toContain('StoredPiece bytes bytea');
    expect(await shapeOf(migrated.url)).toEqual(await shapeOf(direct.url));

    const broken = { name: 'next', sql: 'DROP TABLE "Step"; NOT SQL;' };
    await expect(migrate(migrated.pool, [...migrations, broken])).rejects.toThrow('syntax error');
    expect(await shapeOf(migrated.url)).toEqual(await shapeOf(direct.url));
    await expect(migrate(migrated.pool, [])).rejects.toThrow('newer Octavo');
  });

  it('says that the database is away, and goes on when it is back', async () => {
    const { url } = await emptyDatabase();
    const { store } = await openApp(loadConfig((await testSettings({ env: { DATABASE_URL: url } })).env));
    onTestFinished(() => store.close());
    const name = new URL(url).pathname.slice(1);
    const server = process.env.OCTAVO_TEST_POSTGRES;
    await query(server, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await query(server, 'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1', [name]);
    await expect(store.ping()).rejects.toMatchObject({ code: 'unavailable' });
    await query(server, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await expect(store.ping()).resolves.toBeUndefined();
  });

  it('shows the password nowhere, and gives it to no program that it starts', async () => {
    const url = Object.assign(new URL((await emptyDatabase()).url), { username: 'nobody', password: 'hunter2' }).href;
    const config = loadConfig((await testSettings({ env: { DATABASE_URL: url } })).env);
    const diagnosis = await diagnose(config, { ask: false });
    expect(diagnosis.checks[1]).toMatchObject({
      status: 'fail',
      detail: expect.stringContaining('Check DATABASE_URL'),
    });
    expect(JSON.stringify([diagnosis, config.childEnv])).not.toContain('hunter2');
  });
});
