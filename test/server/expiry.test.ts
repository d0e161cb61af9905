import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { emptyProgress, taskRequestSchema } from '@/lib/core/task';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { changeArtifact } from '@/lib/server/operations/change-artifact';
import { createTask } from '@/lib/server/operations/create-task';
import { getArtifact } from '@/lib/server/operations/get-artifact';
import { getTask } from '@/lib/server/operations/get-task';
import { listArtifacts } from '@/lib/server/operations/list-artifacts';
import { listRows } from '@/lib/server/operations/list-rows';
import { openArtifact } from '@/lib/server/operations/open-artifact';
import { repeatTask } from '@/lib/server/operations/repeat-task';
import { saveTaskFiles } from '@/lib/server/operations/save-task-files';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { startWorker } from '@/lib/server/worker';
import { batchApp, contract, staffCsv } from '../support/batch';
import { storedIds } from '../support/database';
import { tempFolder } from '../support/temp-folder';
import { testApp } from '../support/test-app';

const week = { env: { OCTAVO_EXPIRE_DAYS: '7' } };
const dayMs = 86_400_000;
const gone = (name) => ({
  code: 'gone',
  message: expect.stringMatching(`^"${name}" expired on \\d{4}-\\d\\d-\\d\\d at`),
});

afterEach(() => void vi.useRealTimers());

function pass(days) {
  const now = Date.now() + days * dayMs;
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(now);
}

async function sweepAfter(app, days) {
  pass(days);
  await app.store.sweep();
}

const stored = (app) => storedIds(app.config);
const stateOf = async (app, id) => (await getArtifact(app, id)).state;
const keep = (app, { file_id }) => changeArtifact(app, file_id, { state: 'archived' });
const upload = (app, name = 'notes.txt') => uploadFile(app, name, Buffer.from('Some notes'));

/** A running task that has made a first round and a second. */
async function begin({ store, namespace }, fields = {}) {
  const request = { ...taskRequestSchema.parse({ message: 'Write a memo' }), ...fields };
  const lease = await store.tasks.createLeased(namespace, request, 'test');
  const journal = store.journal(lease);
  const add = async (text) => (await journal.addFile({ filename: 'memo.md', bytes: Buffer.from(text) })).id;
  const [first, second] = [await add('First round'), await add('Second round')];
  async function end(ids = [second]) {
    await journal.deliver(ids);
    await journal.finish(emptyProgress(), null);
  }
  return { id: lease.taskId, journal, first, second, end };
}

describe('a file', () => {
  it('stays unless expiry is set, but a round that was not delivered goes', async () => {
    const { app } = await testApp();
    const task = await begin(app);
    await task.end();
    const notes = await upload(app);
    await sweepAfter(app, 0.9);
    expect(await stored(app)).toHaveLength(3);
    await sweepAfter(app, 5000);
    expect(await stored(app)).toHaveLength(2);
    await expect(openArtifact(app, task.first)).rejects.toMatchObject(gone('memo.md'));
    const stays = (file_id) => ({ file_id, state: 'active', expires_at: null });
    expect((await getTask(app, task.id)).artifacts).toMatchObject([stays(task.second)]);
    expect((await listArtifacts(app, {})).artifacts).toMatchObject([stays(notes.file_id), stays(task.second)]);
  });

  it('expires on the date that it shows, counted from its delivery', async () => {
    const { app } = await testApp(week);
    const task = await begin(app);
    pass(3);
    await task.end();
    const { expires_at } = await getArtifact(app, task.second);
    expect((Date.parse(expires_at) - Date.now()) / dayMs).toBeCloseTo(7);
    await sweepAfter(app, 6.9);
    expect(await stateOf(app, task.second)).toBe('active');
    await sweepAfter(app, 0.2);
    expect((await getTask(app, task.id)).artifacts).toMatchObject([{ state: 'expired', expires_at }]);
    await expect(openArtifact(app, task.second)).rejects.toThrow(`expired on ${expires_at.slice(0, 10)}`);
    await expect(keep(app, { file_id: task.second })).rejects.toMatchObject(gone('memo.md'));
    expect(await stored(app)).toEqual([]);
  });

  it('never expires while it is kept, and has its whole time again afterwards', async () => {
    const { app } = await testApp(week);
    const [kept, twin] = [await upload(app), await upload(app)];
    expect(await keep(app, kept)).toMatchObject({ state: 'archived', expires_at: null });
    await sweepAfter(app, 100);
    expect(await stateOf(app, twin.file_id)).toBe('expired');
    expect((await app.store.artifacts.read(app.namespace, kept.file_id)).bytes.toString()).toBe('Some notes');
    await changeArtifact(app, kept.file_id, { state: 'active' });
    await sweepAfter(app, 6);
    expect(await stateOf(app, kept.file_id)).toBe('active');
    await sweepAfter(app, 2);
    expect(await stored(app)).toEqual([]);
  });

  it.each(['running', 'waiting'])('outlives its date while a task that made it or has it is %s', async (status) => {
    const { app } = await testApp(week);
    const [notes, logo] = [await upload(app), await upload(app, 'logo.png')];
    const task = await begin(app, { files: [notes.file_id], logo: logo.file_id });
    const question = { id: 'q', kind: 'clarify', text: 'Which year?' };
    if (status === 'waiting') await task.journal.finish({ ...emptyProgress(), question }, null);
    await sweepAfter(app, 30);
    expect(await stored(app)).toHaveLength(4);
    await app.store.tasks.cancel(app.namespace, task.id);
    await app.store.sweep();
    expect(await stored(app)).toEqual([]);
  });

  it('is swept when the store is opened, and by a worker', async () => {
    const { app } = await testApp(week);
    await upload(app);
    pass(8);
    await (await openApp(app.config)).store.close();
    expect(await stored(app)).toEqual([]);

    await upload(app);
    const worker = await startWorker(app);
    onTestFinished(() => worker.stop());
    pass(8);
    await vi.waitUntil(async () => (await stored(app)).length === 0, { timeout: 20_000 });
  });
});

describe('the copies in stored steps', () => {
  const copyOf = (text) => ({ files: [{ base64: Buffer.from(text).toString('base64') }] });

  it('go with their own file, and all steps go with the last', async () => {
    const { app } = await testApp(week);
    const { journal, first, second, end } = await begin(app);
    const steps = { first: copyOf('First round'), second: copyOf('Second round'), prose: { text: 'Round' } };
    for (const [key, output] of Object.entries(steps)) await journal.saveStep(key, '', output);
    const left = () => Promise.all(Object.keys(steps).map(async (key) => (await journal.findStep(key, '')) !== null));
    await end([first, second]);
    await keep(app, { file_id: second });
    await sweepAfter(app, 8);
    expect(await left()).toEqual([false, true, true]);
    await changeArtifact(app, second, { state: 'active' });
    await sweepAfter(app, 8);
    expect(await left()).toEqual([false, false, false]);
  });

  it('stay for a task that failed, which a retry goes on from', async () => {
    const { app } = await testApp();
    const { journal } = await begin(app);
    await journal.saveStep('draft', '', copyOf('First round'));
    await journal.finish(emptyProgress(), { code: 'timeout', message: 'Too slow' });
    await sweepAfter(app, 2);
    expect(await stored(app)).toEqual([]);
    expect(await journal.findStep('draft', '')).toEqual({ output: copyOf('First round') });
  });
});

describe('an expired file is refused by name and date', () => {
  it('as an attachment, a template or a logo', async () => {
    const { app } = await testApp(week);
    const { file_id } = await upload(app);
    await sweepAfter(app, 8);
    for (const fields of [{ files: [file_id] }, { template: file_id }, { logo: file_id }])
      await expect(createTask(app, { message: 'Write a memo', ...fields })).rejects.toMatchObject(gone('notes.txt'));
  });

  it('in a follow-up, and when it is saved', async () => {
    const { app } = await testApp(week);
    const folder = tempFolder();
    const destination = { folder, shown: folder, overwrite: false, files: false, zip: false, template: false };
    const task = await begin(app, { destination });
    await task.end();
    await sweepAfter(app, 8);
    for (const fields of [{ parent: task.id }, {}])
      await expect(createTask(app, { message: 'Make it shorter', ...fields })).rejects.toMatchObject(gone('memo.md'));
    const saving = saveTaskFiles(app, await getTask(app, task.id), { withRows: false });
    await expect(saving).rejects.toMatchObject(gone('memo.md'));
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('a batch', () => {
  const zipOf = (task) => task.artifacts.findLast(({ mime }) => mime === 'application/zip');

  it('loses its rows with its ZIP, and can be made again from new uploads', async () => {
    const { app, fill, retry } = await batchApp(week);
    const task = await fill(contract, staffCsv);
    const row = `${task.task_id}-张三`;
    await sweepAfter(app, 8);
    expect(await stored(app)).toEqual([]);
    const { rows } = await listRows(app, task.task_id, {});
    const expired = { state: 'expired', expires_at: zipOf(task).expires_at };
    expect(rows.map(({ artifact }) => artifact)).toMatchObject(Array(5).fill(expired));
    expect(await getArtifact(app, row)).toMatchObject(expired);
    for (const id of [row, zipOf(task).file_id]) await expect(openArtifact(app, id)).rejects.toMatchObject(gone('.+'));

    await expect(retry(task)).rejects.toMatchObject(gone('(t.docx|rows.csv)'));
    const sheet = await uploadFile(app, 'new.csv', Buffer.from(staffCsv));
    await expect(repeatTask(app, task.task_id, { files: [sheet.file_id] })).rejects.toMatchObject(gone('t.docx'));
    const again = await retry(task, { attach: { 't.docx': contract, 'rows.csv': staffCsv } });
    expect(Object.keys(again.files)).toHaveLength(5);
    expect(again.artifacts.map(({ state }) => state)).toEqual(['active', 'active']);
    expect((await openArtifact(app, row)).artifact.state).toBe('active');
  });

  it('keeps its rows with its ZIP', async () => {
    const { app, fill } = await batchApp(week);
    const task = await fill(contract, staffCsv);
    await keep(app, zipOf(task));
    await sweepAfter(app, 8);
    expect((await openArtifact(app, `${task.task_id}-2`)).artifact.state).toBe('archived');
    await expect(keep(app, { file_id: `${task.task_id}-2` })).rejects.toThrow("kept with its batch's ZIP");
  });

  it.each(['earlier', 'later'])('keeps the %s of two ZIPs whole when the other goes', async (which) => {
    const { app, fill, retry } = await batchApp(week);
    const earlier = await fill(contract, staffCsv);
    if (which === 'earlier') await keep(app, zipOf(earlier));
    const later = await retry(earlier, { attach: { 'rows.csv': staffCsv.replace('8101', '9999') } });
    const kept = await keep(app, zipOf({ earlier, later }[which]));
    const read = async () => (await app.store.artifacts.read(app.namespace, kept.file_id)).bytes;
    const packs = async () => (await stored(app)).filter((path) => path.includes('.packs'));
    const [bytes, count] = [await read(), (await packs()).length];
    await sweepAfter(app, 8);
    expect((await read()).equals(bytes)).toBe(true);
    expect((await packs()).length).toBeLessThan(count);
    await changeArtifact(app, kept.file_id, { state: 'active' });
    await sweepAfter(app, 8);
    expect(await stored(app)).toEqual([]);
  });
});

describe('the setting', () => {
  function daysWith(yaml, OCTAVO_EXPIRE_DAYS) {
    const folder = tempFolder();
    writeFileSync(join(folder, 'config.yaml'), `artifacts: { ${yaml} }`);
    return loadConfig({ OCTAVO_START_DIR: folder, OCTAVO_EXPIRE_DAYS }).expireDays;
  }

  it('comes from the environment, else from config.yaml', () => {
    expect([undefined, '0.5', '0'].map((days) => daysWith('expire_days: 30', days))).toEqual([30, 0.5, undefined]);
  });

  it('is refused when it is no number of days, or misspelt', () => {
    for (const days of ['30d', '-1', '1e9']) expect(() => daysWith('', days)).toThrow(/OCTAVO_EXPIRE_DAYS.*of days/);
    expect(() => daysWith('expire_days: soon')).toThrow(/expire_days.*of days/);
    expect(() => daysWith('expiry_days: 30')).toThrow('expiry_days');
  });
});
