// Each folder in released/ is what a release stored. Never change one: every later release must open it.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { inNamespace, openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { getTask } from '@/lib/server/operations/get-task';
import { getTrace } from '@/lib/server/operations/get-trace';
import { holderOfKey } from '@/lib/server/operations/keys';
import { listExperience } from '@/lib/server/operations/list-experience';
import { listRows } from '@/lib/server/operations/list-rows';
import { openArtifact } from '@/lib/server/operations/open-artifact';
import { retryTask } from '@/lib/server/operations/retry-task';
import { startWorker } from '@/lib/server/worker';
import { sha256Of } from '@/lib/system/digest';
import { isOnPostgres, query } from '../support/database';
import { testSettings } from '../support/test-app';

const released = join(import.meta.dirname, 'released');

it.each(readdirSync(released))('opens all that release %s stored, and goes on with its tasks', async (release) => {
  const folder = join(released, release, isOnPostgres ? 'postgres' : 'sqlite');
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const { env } = await testSettings();
  if (isOnPostgres) await query(env.DATABASE_URL, readFileSync(join(folder, 'dump.sql'), 'utf8'));
  else cpSync(join(folder, 'data'), env.OCTAVO_DATA_DIR, { recursive: true });
  const root = await openApp(loadConfig(env));
  onTestFinished(() => root.store.close());
  const app = inNamespace(root, (await holderOfKey(root, expected.key)).namespace);

  const [batch, written, , queued] = expected.tasks.map(({ task_id }) => task_id);
  for (const task of expected.tasks) expect(await getTask(app, task.task_id)).toMatchObject(task);
  expect((await listRows(app, batch, {})).rows).toMatchObject(expected.rows);
  expect((await getTrace(app, written, {})).map(({ node }) => node)).toEqual(expected.trace);
  expect((await listExperience(app, {})).entries).toMatchObject(expected.experience);
  const files = expected.tasks.flatMap(({ inputs, artifacts }) => [...inputs, ...artifacts]);
  for (const { file_id, sha256 } of [...files, ...expected.rows.flatMap(({ artifact }) => artifact ?? [])])
    expect(sha256Of(await buffer((await openArtifact(app, file_id)).pieces))).toBe(sha256);

  await retryTask(app, batch, { allow_blank: ['月薪'] });
  const worker = await startWorker(root);
  onTestFinished(() => worker.stop());
  const both = () => Promise.all([batch, queued].map((id) => getTask(app, id)));
  await vi.waitUntil(async () => (await both()).every(({ finished_at }) => finished_at), { timeout: 60_000 });
  expect(await both()).toMatchObject([{ status: 'done', done: 3 }, { status: 'done' }]);
});
