import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { octavo } from '../support/octavo';
import { salesCsv } from '../support/sheets';
import { testSettings } from '../support/test-app';

it('takes a note, repeats a report on a new sheet with it, and lists and deletes what was learned', async () => {
  const settings = await testSettings();
  writeFileSync(join(settings.folder, 'week1.csv'), salesCsv);
  writeFileSync(join(settings.folder, 'week2.csv'), salesCsv.replace('700', '1700'));
  const json = async (...args) => JSON.parse((await octavo(settings, ...args, '--json')).stdout);

  const { task_id } = await json('report', 'week1.csv', '--format', 'md', '--user', 'ann');
  expect((await json('feedback', task_id, 'Lead with Cost')).feedback.rating).toBe(-1);
  const repeated = await json('repeat', task_id, 'week2.csv');
  expect(repeated).toMatchObject({ repeat_of: task_id, quality: { verdict: 'passed' } });
  expect(readFileSync(repeated.artifacts[0].path, 'utf8')).toMatch(/4,000[\s\S]*## Cost trend/);

  const [note] = (await json('experience', 'list', '--user', 'ann')).entries;
  expect(note).toMatchObject({ kind: 'correction', text: 'Lead with Cost', helped: 1 });
  expect((await json('experience', 'list', '--user', 'bob')).entries).toEqual([]);
  expect(await json('experience', 'delete', note.id)).toEqual({ deleted: note.id });
  expect((await octavo(settings, 'experience', 'delete', note.id)).status).toBe(2);
});
