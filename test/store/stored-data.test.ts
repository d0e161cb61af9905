import { randomBytes } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { emptyProgress, taskRequestSchema } from '@/lib/core/task';
import { getStats } from '@/lib/server/operations/get-stats';
import { listTasks } from '@/lib/server/operations/list-tasks';
import { isOnPostgres } from '../support/database';
import { testApp } from '../support/test-app';

it('gives back any stretch of what was stored', async () => {
  const { store } = (await testApp()).app;
  const bytes = randomBytes(1_300_000);
  const lease = await store.tasks.createLeased('default', taskRequestSchema.parse({ message: 'x' }), 'w');
  const pack = await store.journal(lease).addPack(bytes);
  const place = fc.oneof(fc.nat(1_400_000), fc.constantFrom(0, 2 ** 19 - 1, 2 ** 19, 2 ** 20, bytes.length));
  await fc.assert(
    fc.asyncProperty(place, place, async (start, length) =>
      bytes.subarray(start, start + length).equals(await store.batches.read({ pack, start, length })),
    ),
    { seed: 1, numRuns: 40 },
  );
  await store.tasks.remove('default', lease.taskId);
  await expect(store.batches.read({ pack, start: 0, length: 1 })).rejects.toMatchObject({ code: 'ENOENT' });
});

it('hands a large file over in pieces', async () => {
  const { artifacts } = (await testApp()).app.store;
  const bytes = randomBytes(5 * 2 ** 20);
  const { id } = await artifacts.upload('default', { filename: 'a.bin', bytes });
  const pieces = [];
  for await (const piece of (await artifacts.open('default', id)).pieces) pieces.push(piece);
  expect(pieces.length).toBeGreaterThan(1);
  expect(Buffer.concat(pieces).equals(bytes)).toBe(true);
});

it.skipIf(isOnPostgres)('does not pass a file that was cut short in the data folder for whole', async () => {
  const { store, config } = (await testApp()).app;
  const { id } = await store.artifacts.upload('default', { filename: 'a.csv', bytes: Buffer.from('n\n1\n2\n') });
  truncateSync(join(config.dataDir, 'files', id), 4);
  await expect(store.artifacts.read('default', id)).rejects.toMatchObject({ code: 'gone' });
});

it('keeps, finds and counts a task whatever characters are in it', async () => {
  const { app } = await testApp();
  const { tasks, journal } = app.store;
  const odd = 'a \ud800 \\u0000 😀 \'); DROP TABLE "Task"; -- \0.';
  const lease = await tasks.createLeased(
    'default',
    { ...taskRequestSchema.parse({ message: 'x' }), message: odd },
    'w',
  );
  const output = { z: odd, a: [null, 1.5] };
  await journal(lease).saveStep('k', 'h', output);
  // The order of keys goes into the hashes of later steps.
  expect(JSON.stringify((await journal(lease).findStep('k', 'h')).output)).toBe(JSON.stringify(output));
  await journal(lease).trace({ node: 'n', ms: 0, detail: odd });
  await journal(lease).finish({ ...emptyProgress(), answer: odd }, null);

  for (const q of ['😀', 'drop', ');'])
    expect((await listTasks(app, { q })).tasks, q).toMatchObject([{ message: odd }]);
  expect((await listTasks(app, { cursor: '999999999' })).tasks).toHaveLength(1);
  expect(await app.store.outcomes('default', new Date(0))).toMatchObject([{ outcome: 'passed', inputTokens: 0 }]);
  expect(JSON.stringify(await getStats(app, {}))).toContain('"passed":1');
  await expect(tasks.get('default', odd)).rejects.toMatchObject({ code: 'not_found' });
});
