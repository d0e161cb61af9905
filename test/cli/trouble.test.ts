import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createClient } from '@libsql/client';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { explainFailure } from '@/lib/store/explain-failure';
import { openSqlite } from '@/lib/store/sqlite/open-sqlite';
import { bundleOptions } from '@/scripts/bundle-options.mjs';
import { contract, staffCsv } from '../support/batch';
import { octavo } from '../support/octavo';
import { needsProgram } from '../support/outside';
import { tempFolder } from '../support/temp-folder';
import { testSettings } from '../support/test-app';

/** The system refuses to let any file grow past this size, as a full disk would. */
function withRoom(kilobytes, { folder, env }, ...args) {
  const command = ['-c', `ulimit -f ${kilobytes} && exec "$@"`, 'bash', process.execPath, ...args];
  return spawnSync('bash', command, { cwd: folder, env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });
}

describe.skipIf(!needsProgram('bash'))('with no room on the disk', () => {
  const bin = resolve('bin/octavo.mjs');

  it('a command says so, leaves no part of a file, and works once there is room', async () => {
    const settings = await testSettings();
    const { folder } = settings;
    writeFileSync(join(folder, 't.docx'), contract);
    writeFileSync(join(folder, 'r.csv'), staffCsv);
    writeFileSync(join(folder, 'big.csv'), `${staffCsv}${'someone,somewhere,1\n'.repeat(60_000)}`);
    const fill = (sheet) => ['fill', 't.docx', sheet, '--json'];
    expect((await octavo(settings, ...fill('r.csv'))).status).toBe(0);

    for (const [room, sheet] of [
      [1000, 'big.csv'],
      [40, 'r.csv'],
    ]) {
      const { status, stdout } = withRoom(room, settings, bin, ...fill(sheet));
      expect([status, JSON.parse(stdout).error]).toEqual([
        1,
        { code: 'disk_full', message: expect.stringContaining('Free some space') },
      ]);
    }
    expect(readdirSync(join(folder, 'data/files'), { recursive: true }).join()).not.toContain('.part');
    expect((await octavo(settings, ...fill('r.csv'))).status).toBe(0);
  });

  it('a file that was to be replaced is kept, and a new one is not begun', async () => {
    const folder = tempFolder();
    await build({ ...bundleOptions, entryPoints: ['lib/system/save-file.ts'], outfile: join(folder, 'save.mjs') });
    const before = randomBytes(100);
    writeFileSync(join(folder, 'old.docx'), before);
    const script = `const { saveBytes, saveStream } = await import('./save.mjs');
      const big = Buffer.alloc(50_000);
      for (const filename of ['old.docx', 'new.docx']) {
        const target = { folder: '.', filename, overwrite: true };
        try { saveBytes(target, big) } catch (error) { console.log(error.code) }
        await saveStream(target, [big]).catch((error) => console.log(error.code));
      }`;
    const { stdout } = withRoom(10, { folder }, '--input-type=module', '-e', script);
    expect(stdout).toBe('disk_full\n'.repeat(4));
    expect(readdirSync(folder).sort()).toEqual(['old.docx', 'save.mjs']);
    expect(readFileSync(join(folder, 'old.docx'))).toEqual(before);
  });
});

it('a database that is locked or full is named as such, and what is written afterwards is kept', async () => {
  const url = `file:${join(tempFolder(), 'octavo.db')}`;
  const db = await openSqlite(url, 50);
  const write = (name, value = '') => db.secret.create({ data: { name, value } });
  const other = createClient({ url });
  const lock = await other.transaction('write');
  for (const attempt of [() => write('a'), () => db.$transaction((tx) => tx.secret.count())])
    expect(await attempt().catch(explainFailure)).toMatchObject({
      code: 'unavailable',
      message: expect.stringContaining('locked'),
    });
  await lock.rollback();

  await db.$queryRaw`PRAGMA max_page_count = 100`;
  expect(await write('b', 'x'.repeat(1e6)).catch(explainFailure)).toMatchObject({ code: 'disk_full' });
  await write('c');
  expect((await other.execute('SELECT name FROM Secret')).rows.map(({ name }) => name)).toEqual(['c']);
  other.close();
  await db.$disconnect();
});
