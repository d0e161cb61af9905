import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createTask } from '@/lib/server/operations/create-task';
import { getTask } from '@/lib/server/operations/get-task';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { startWorker } from '@/lib/server/worker';
import { contract } from '../support/batch';
import { gate } from '../support/gate';
import { kindOf, policyRequest, scriptedWriter } from '../support/scripted-writer';
import { textOfPackage } from '../support/templates';
import { testApp } from '../support/test-app';

const patience = { timeout: 60_000 };
const upload = async (app, name, bytes) => (await uploadFile(app, name, Buffer.from(bytes))).file_id;
const nodesOf = async (app, id) => (await app.store.tasks.trace('default', id)).map(({ node }) => node);
const repeated = (requests) => requests.length - new Set(requests.map(({ system, prompt }) => system + prompt)).size;

async function worker(app, tell = undefined) {
  const started = await startWorker(app, tell);
  onTestFinished(() => started.stop(0));
  return started;
}

async function ended(app, id) {
  await vi.waitUntil(async () => (await getTask(app, id)).finished_at, patience);
  return getTask(app, id);
}

it('finishes the task in hand when it is stopped in time, and takes no other', async () => {
  const { passed, open } = gate();
  const { app, requests } = await testApp({ script: scriptedWriter({ outline: () => passed }) });
  const first = await worker(app);
  const { task_id } = await createTask(app, { message: policyRequest });
  await vi.waitUntil(() => requests.some((request) => kindOf(request) === 'outline'), patience);
  const stopped = first.stop(100_000);
  await sleep(300);
  const later = await createTask(app, { message: policyRequest });
  open();
  await stopped;
  expect([(await getTask(app, task_id)).status, (await getTask(app, later.task_id)).status]).toEqual([
    'done',
    'queued',
  ]);
});

it('lets the calls under way end, hands the task over, and the next worker repeats none', async () => {
  const { passed, open } = gate();
  const script = scriptedWriter({ write: () => passed });
  const { app, requests } = await testApp({ script, env: { OCTAVO_LEASE_S: '3600' } });
  const first = await worker(app);
  const { task_id } = await createTask(app, { message: policyRequest, format: 'md' });
  await vi.waitUntil(() => requests.some((request) => kindOf(request) === 'write'), patience);
  const stopped = first.stop(16_000);
  await sleep(8100);
  open();
  await stopped;
  expect((await getTask(app, task_id)).status).toBe('running');
  expect(await nodesOf(app, task_id)).toContain('pause');

  await worker(app);
  const task = await ended(app, task_id);
  expect(task).toMatchObject({ quality: { verdict: 'passed' }, usage: { model_calls: requests.length } });
  expect(repeated(requests)).toBe(0);
});

it('repeats no call of a step that was cut off between two of them', async () => {
  let outlines = 0;
  const outline = () => [() => 'No JSON here.', () => new Promise(() => {})][outlines++]?.();
  const { app, requests } = await testApp({ script: scriptedWriter({ outline }), env: { OCTAVO_LEASE_S: '3600' } });
  const first = await worker(app);
  const { task_id } = await createTask(app, { message: policyRequest, format: 'md' });
  await vi.waitUntil(() => outlines === 2, patience);
  await first.stop(0);
  await worker(app);
  expect((await ended(app, task_id)).quality.verdict).toBe('passed');
  const [asked, cut, again] = requests.filter((request) => kindOf(request) === 'outline').map(({ prompt }) => prompt);
  expect([outlines, again === cut, again === asked]).toEqual([3, true, false]);
});

it('shares the rows of a written batch with another worker, and counts what that one used', async () => {
  const names = ['Ann', 'Bob', 'Cai', 'Dee', 'Eve'];
  const { passed, open } = gate();
  async function write({ prompt }) {
    const name = names.find((each) => prompt.includes(each));
    // The holder is kept at its first row until a helper has come to the last but one.
    if (name === 'Dee') open();
    if (name === 'Ann') await passed;
    return `# Welcome\n\nDear ${name}, we are glad that you have joined us, and look forward to working with you.`;
  }
  const { app, requests } = await testApp({
    script: scriptedWriter({ write }),
    config: { limits: { concurrency: 1 } },
  });
  const files = [await upload(app, 'new.csv', `name\n${names.join('\n')}\n`)];
  const message = 'Write a welcome letter to {name} for each row, and save to out/{name}.docx';
  const { task_id } = await createTask(app, { message, files, mode: 'per_row' });
  await Promise.all([worker(app), worker(app)]);

  const task = await ended(app, task_id);
  expect(task).toMatchObject({ done: 5, errors: [], usage: { model_calls: requests.length } });
  expect(await nodesOf(app, task_id)).toContain('shared');
  expect(repeated(requests)).toBe(0);
  expect(readdirSync(join(app.config.startDir, 'out')).sort()).toEqual([
    ...names.map((name) => `${name}.docx`),
    'manifest.csv',
  ]);
});

it('shares the chunks of a filled batch, and the holder ends with one file a row', async () => {
  const { app } = await testApp();
  const rows = Array.from({ length: 6000 }, (_, at) => `P${at},D${at},${at}`);
  const files = [
    await upload(app, 't.docx', contract),
    await upload(app, 'r.csv', `name,部门,月薪\n${rows.join('\n')}\n`),
  ];
  const { task_id } = await createTask(app, { message: 'Fill it', files });
  const { passed, open } = gate();
  const { shares } = app.store;
  const { collect, handIn } = { ...shares };
  shares.collect = (...args) => passed.then(() => collect(...args));
  shares.handIn = (...args) => handIn(...args).then(open);
  await Promise.all([worker(app), worker(app)]);

  const task = await ended(app, task_id);
  expect(task).toMatchObject({ done: 6000, quality: { verdict: 'passed' } });
  expect(await nodesOf(app, task_id)).toContain('shared');
  const zip = unzipSync((await app.store.artifacts.read('default', task.artifacts[0].file_id)).bytes);
  expect(Object.keys(zip)).toHaveLength(6001);
  expect(textOfPackage(zip['P5999.docx'])).toContain('D5999');
});

it('keeps one budget for a task that changes hands', async () => {
  const script = scriptedWriter({ outline: () => new Promise(() => {}) });
  const { app, requests } = await testApp({ script, config: { limits: { max_model_calls: 2 } } });
  const first = await worker(app);
  const { task_id } = await createTask(app, { message: policyRequest });
  await vi.waitUntil(() => requests.length === 2, patience);
  await first.stop(0);
  await worker(app);
  expect([(await ended(app, task_id)).error.code, requests.length]).toEqual(['budget_exceeded', 2]);
});

it('gives up a task whose step outlasts five workers, and names that as the cause', async () => {
  const { app, requests } = await testApp({ script: scriptedWriter({ outline: () => new Promise(() => {}) }) });
  const { task_id } = await createTask(app, { message: policyRequest });
  // The first gets further, so it is not counted.
  for (let turn = 1; turn <= 6; turn++) {
    const { stop } = await worker(app);
    await vi.waitUntil(() => requests.filter((request) => kindOf(request) === 'outline').length === turn, patience);
    await stop(0);
  }
  await worker(app);
  expect((await ended(app, task_id)).error).toMatchObject({
    code: 'timeout',
    message: expect.stringContaining('OCTAVO_SLICE_S'),
  });
});
