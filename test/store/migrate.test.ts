import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { expect, it, onTestFinished } from 'vitest';
import { migrations } from '@/lib/store/generated/migrations';
import { openStore } from '@/lib/store/open-store';
import { migrate } from '@/lib/store/sqlite/migrate';
import { schemaDrift } from '@/scripts/schema-drift.mjs';
import { tempFolder } from '../support/temp-folder';

const first = {
  name: '1',
  sql: `CREATE TABLE parent (id INTEGER PRIMARY KEY);
    CREATE TABLE child (parent INTEGER REFERENCES parent (id) ON DELETE CASCADE);
    INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
};

async function migrated() {
  const url = `file:${join(tempFolder(), 'test.db')}`;
  await migrate(url, [first]);
  const children = async () => {
    const client = createClient({ url });
    const { rows } = await client.execute('SELECT * FROM child');
    client.close();
    return rows.length;
  };
  return { url, children };
}

it('has migrations that match the schema, and would notice if they did not', async () => {
  const schema = readFileSync('prisma/schema.prisma', 'utf8');
  expect(await schemaDrift(schema)).toBe('');
  expect(await schemaDrift(schema.replace('model Step {', 'model Step {\n  extra String?'))).toContain('extra');
});

it('keeps child rows when a migration rebuilds their parent table', async () => {
  const { url, children } = await migrated();
  const rebuild = `CREATE TABLE next (id INTEGER PRIMARY KEY, note TEXT); INSERT INTO next (id) SELECT id FROM parent;
    DROP TABLE parent; ALTER TABLE next RENAME TO parent;`;
  await migrate(url, [first, { name: '2', sql: rebuild }]);
  expect(await children()).toBe(1);
});

it('applies nothing of a migration that fails half way', async () => {
  const { url, children } = await migrated();
  await expect(migrate(url, [first, { name: '2', sql: 'DELETE FROM child; NOT SQL;' }])).rejects.toThrow();
  expect(await children()).toBe(1);
});

it('refuses a database from a newer release', async () => {
  const { url } = await migrated();
  await expect(migrate(url, [])).rejects.toThrow(/newer Octavo/);
});

it('keeps the files that were stored before batches', async () => {
  const dataDir = tempFolder();
  const databaseUrl = `file:${join(dataDir, 'octavo.db')}`;
  await migrate(databaseUrl, migrations.slice(0, 1));
  const client = createClient({ url: databaseUrl });
  await client.execute(
    "INSERT INTO Artifact (id, namespace, filename, size, sha256, state) VALUES ('a', 'default', '名单.csv', 3, 'x', 'active')",
  );
  client.close();
  const store = await openStore({ dataDir, databaseUrl, leaseMs: 15_000 });
  onTestFinished(() => store.close());
  expect(await store.artifacts.get('default', 'a')).toMatchObject({ filename: '名单.csv', size: 3, state: 'active' });
});
