import { describe, expect, it, vi } from 'vitest';
import { OctavoError } from '@/lib/core/errors';
import { changeArtifact } from '@/lib/server/operations/change-artifact';
import { createTask } from '@/lib/server/operations/create-task';
import { deleteArtifact } from '@/lib/server/operations/delete-artifact';
import { listArtifacts } from '@/lib/server/operations/list-artifacts';
import { listRows } from '@/lib/server/operations/list-rows';
import { listTasks } from '@/lib/server/operations/list-tasks';
import { listTemplates } from '@/lib/server/operations/list-templates';
import { openArtifact } from '@/lib/server/operations/open-artifact';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { batchApp, contract, staffCsv } from '../support/batch';
import { storedIds } from '../support/database';
import { docxTemplate } from '../support/templates';

const upload = async (app, name, bytes = 'x') => (await uploadFile(app, name, Buffer.from(bytes))).file_id;
const messages = async (app, query) => (await listTasks(app, query)).tasks.map(({ message }) => message);
const filenames = async (app, query) => (await listArtifacts(app, query)).artifacts.map(({ filename }) => filename);

describe('the list of tasks', () => {
  it('finds every word whatever its case, and takes no character for a wildcard', async () => {
    const { app } = await batchApp();
    const all = ['Write to Émile', 'Up 5% [draft]', 'Up 50 a*b?', '写一份劳动合同', "it's a_b"];
    for (const message of all) await createTask(app, { message });
    const found = { 'éMILE write': 0, '5%': 1, '[draft]': 1, '*': 2, '?': 2, 合同: 3, _: 4, "'": 4 };
    for (const [q, at] of Object.entries(found)) expect(await messages(app, { q }), q).toEqual([all[at]]);
    expect(await messages(app, { q: 'Émile draft' })).toEqual([]);
    expect(await messages(app, { q: 'required_topics' })).toEqual([]);
    expect(await messages({ ...app, namespace: 'other' }, { q: 'up' })).toEqual([]);
  });

  it('filters by outcome and kind, finds a task by its files, and pages within the matches', async () => {
    const { app, run } = await batchApp();
    await run('Sound', { 'offer.docx': contract, 'staff.csv': staffCsv });
    await run('Flawed', { 'offer.docx': contract, 'hires.csv': staffCsv.replace('8100', '') });
    await createTask(app, { message: 'Later' });
    expect(await messages(app, { status: 'queued,running' })).toEqual(['Later']);
    expect(await messages(app, { verdict: 'needs_review' })).toEqual(['Flawed']);
    expect(await messages(app, { q: 'STAFF.csv' })).toEqual(['Sound']);
    expect(await messages(app, { q: 'offer.zip' })).toEqual(['Flawed', 'Sound']);
    const { next_cursor: cursor } = await listTasks(app, { intent: 'fill', limit: 1 });
    expect(await listTasks(app, { intent: 'fill', limit: 1, cursor })).toMatchObject({
      tasks: [{ message: 'Sound' }],
      next_cursor: null,
    });
    await expect(listTasks(app, { status: 'asleep' })).rejects.toThrow(/^status: give any of queued/);
  });
});

describe('the list of files', () => {
  it('filters by name, type, origin and state, and names the task that made each', async () => {
    const { app, fill } = await batchApp();
    const task = await fill(contract, staffCsv);
    await changeArtifact(app, await upload(app, 'Logo.PNG'), { state: 'archived' });
    expect(await filenames(app, { q: 'logo' })).toEqual(['Logo.PNG']);
    expect(await filenames(app, { type: 'picture' })).toEqual(['Logo.PNG']);
    expect(await filenames(app, { state: 'archived,expired' })).toEqual(['Logo.PNG']);
    expect(await filenames(app, { type: 'sheet', origin: 'uploaded' })).toEqual(['rows.csv']);
    expect((await listArtifacts(app, { type: 'sheet', origin: 'made' })).artifacts).toMatchObject([
      { filename: 'manifest.csv', task_id: task.task_id },
    ]);
  });

  it('offers as templates only the kept files that have fields', async () => {
    const { app } = await batchApp();
    await upload(app, 'unkept.docx', contract);
    const kept = {
      'offer.docx': contract,
      'plain.docx': docxTemplate(['No tag']),
      'broken.docx': 'x',
      'a.txt': '{{a}}',
    };
    for (const [name, bytes] of Object.entries(kept))
      await changeArtifact(app, await upload(app, name, bytes), { state: 'archived' });
    expect((await listTemplates(app, {})).templates).toMatchObject([
      { filename: 'offer.docx', fields: ['name', '部门', '月薪'] },
    ]);
  });

  it('offers a template again after the database was too busy to give it', async () => {
    const { app } = await batchApp();
    await changeArtifact(app, await upload(app, 'offer.docx', contract), { state: 'archived' });
    vi.spyOn(app.store.artifacts, 'read').mockRejectedValueOnce(new OctavoError('unavailable', 'Too busy.'));
    await expect(listTemplates(app, {})).rejects.toThrow('Too busy.');
    expect((await listTemplates(app, {})).templates).toMatchObject([{ filename: 'offer.docx' }]);
  });
});

describe('deleting a file', () => {
  it('removes the bytes of even a kept one, but not while a task needs it', async () => {
    const { app } = await batchApp();
    const id = await upload(app, 'notes.txt');
    const isStored = async () => (await storedIds(app.config)).includes(id);
    await changeArtifact(app, id, { state: 'archived' });
    const { task_id } = await createTask(app, { message: 'Summarise', files: [id] });
    await expect(deleteArtifact(app, id)).rejects.toMatchObject({ code: 'conflict' });
    await app.store.tasks.cancel(app.namespace, task_id);
    await expect(deleteArtifact({ ...app, namespace: 'other' }, id)).rejects.toMatchObject({ code: 'not_found' });
    expect(await isStored()).toBe(true);

    await deleteArtifact(app, id);
    expect(await isStored()).toBe(false);
    expect(await filenames(app, { state: 'expired' })).toEqual(['notes.txt']);
    await expect(openArtifact(app, id)).rejects.toMatchObject({ code: 'gone' });
  });

  it('takes a batch’s rows with its ZIP', async () => {
    const { app, fill } = await batchApp();
    const { task_id, artifacts } = await fill(contract, staffCsv);
    await expect(deleteArtifact(app, `${task_id}-2`)).rejects.toThrow(/ZIP/);
    await deleteArtifact(app, artifacts[0].file_id);
    await expect(openArtifact(app, `${task_id}-2`)).rejects.toMatchObject({ code: 'gone' });
    expect((await storedIds(app.config)).join()).not.toContain(`${task_id}.packs`);
  });
});

it('finds a batch’s row by its name or its number', async () => {
  const { app, fill } = await batchApp();
  const { task_id } = await fill(contract, staffCsv);
  expect((await listRows(app, task_id, { q: '王' })).rows).toMatchObject([{ row: 4, name: '王五' }]);
  expect((await listRows(app, task_id, { q: '3' })).rows).toMatchObject([{ row: 3, name: '李四' }]);
});

it('does not call a row’s file lost while the database is away', async () => {
  const { app, fill } = await batchApp();
  const { task_id } = await fill(contract, staffCsv);
  vi.spyOn(app.store.batches, 'read').mockRejectedValue(new OctavoError('unavailable', 'No answer.'));
  await expect(openArtifact(app, `${task_id}-2`)).rejects.toMatchObject({ code: 'unavailable' });
});
