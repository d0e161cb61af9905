import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { openSqlite } from '@/lib/store/sqlite/open-sqlite';
import { bundleOptions } from '@/scripts/bundle-options.mjs';
import { tempFolder } from '../support/temp-folder';

async function column(url, sql) {
  const client = createClient({ url });
  const { rows } = await client.execute(sql);
  client.close();
  return rows.map((row) => row[0]).sort();
}

it('loses no acknowledged write when two processes with 50 writers each share a new database', async () => {
  const script = 'node_modules/.cache/octavo/writer-process.mjs';
  await build({ ...bundleOptions, entryPoints: ['test/store/writer-process.ts'], outfile: script });
  const folder = tempFolder();
  const url = `file:${join(folder, 'octavo.db')}`;
  const children = ['a', 'b'].map((name) => fork(script, [folder, url, name], { execArgv: [] }));
  onTestFinished(() => {
    for (const child of children) child.kill();
  });

  await Promise.all(children.map((child) => once(child, 'message')));
  const reports = await Promise.all(
    children.map(async (child) => {
      const exited = once(child, 'exit');
      child.send('go');
      const [report] = await once(child, 'message');
      await exited;
      return report;
    }),
  );

  const all = (field) => reports.flatMap((report) => report[field]).sort();
  expect(all('failures')).toEqual([]);
  expect(all('tasks').length + all('events').length).toBe(1000);
  expect(await column(url, 'SELECT id FROM Task')).toEqual(all('tasks'));
  expect(await column(url, 'SELECT detail FROM TraceEvent')).toEqual(all('events'));
  expect(await column(url, 'SELECT migration_name FROM _prisma_migrations')).toContain('0001_init');
});

it('keeps the writes that follow one refused by a locked database', async () => {
  const url = `file:${join(tempFolder(), 'octavo.db')}`;
  const db = await openSqlite(url, 50);
  const upload = (id) =>
    db.artifact.create({ data: { id, namespace: 'n', filename: 'f', size: 0, sha256: '', state: 'active' } });

  const other = createClient({ url });
  const lock = await other.transaction('write');
  await expect(upload('refused')).rejects.toMatchObject({ code: 'P1008' });
  await lock.rollback();
  other.close();

  for (const id of ['a', 'b', 'c']) await upload(id);
  expect(await column(url, 'SELECT id FROM Artifact')).toEqual(['a', 'b', 'c']);
  await db.$disconnect();
});
