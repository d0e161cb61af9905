import { describe, expect, it } from 'vitest';
import { emptyProgress } from '@/lib/core/task';
import { cancelTask } from '@/lib/server/operations/cancel-task';
import { createTask } from '@/lib/server/operations/create-task';
import { deleteTask } from '@/lib/server/operations/delete-task';
import { readRequest } from '@/lib/server/operations/read-request';
import { retryTask } from '@/lib/server/operations/retry-task';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { testApp } from '../support/test-app';

const message = 'Make section 2 shorter';
const bytes = Buffer.from('text');
const namesOf = ({ inputs }) => inputs.map(({ filename }) => filename);

async function history() {
  const { app } = await testApp();
  const upload = async (name) => (await uploadFile(app, name, bytes)).file_id;

  async function finish(filenames, progress = {}) {
    const lease = await app.store.leases.claim('any', []);
    const journal = app.store.journal(lease);
    const made = [];
    for (const filename of filenames) made.push((await journal.addFile({ filename, bytes })).id);
    await journal.deliver(made);
    await journal.finish({ ...emptyProgress(), ...progress }, null);
    return lease.taskId;
  }

  async function done(filenames, { progress, ...fields } = {}) {
    await createTask(app, { message: 'Write a memo', ...fields });
    return finish(filenames, progress);
  }
  return { app, upload, finish, done };
}

const batch = { progress: { batch: { done: 1, failed: 0, total: 1 } } };

it('retries a task that had several sheets with the others kept, or asks which one is replaced', async () => {
  const { app, upload } = await history();
  const [orders, staff, corrected] = [
    await upload('orders.csv'),
    await upload('staff.csv'),
    await upload('orders.csv'),
  ];
  const { task_id } = await createTask(app, { message: 'Join these', files: [orders, staff] });
  await cancelTask(app, task_id);
  await expect(retryTask(app, task_id, { sheet: await upload('new.csv') })).rejects.toThrow(/orders.csv, staff.csv/);
  const { inputs } = await retryTask(app, task_id, { sheet: corrected });
  expect(inputs.map(({ file_id }) => file_id)).toEqual([corrected, staff]);
});

describe('a follow-up', () => {
  it('takes its parent’s files before its own, and a retry does not add them again', async () => {
    const { app, upload, done } = await history();
    const parent = await done(['a.md', 'b.md'], { files: [await upload('source.txt')] });
    const task = await createTask(app, { message, parent, files: [await upload('own.txt')] });
    expect([task.parent, namesOf(task)]).toEqual([parent, ['a.md', 'b.md', 'own.txt']]);
    await cancelTask(app, task.task_id);
    expect(namesOf(await retryTask(app, task.task_id))).toEqual(['a.md', 'b.md', 'own.txt']);
  });

  it('is not retried without a file that went with its parent, unless another takes its place', async () => {
    const { app, upload, done } = await history();
    const parent = await done(['a.csv']);
    const { task_id } = await createTask(app, { message, parent, files: [await upload('own.txt')] });
    await cancelTask(app, task_id);
    await deleteTask(app, parent);
    await expect(retryTask(app, task_id)).rejects.toMatchObject({ code: 'gone' });
    expect(namesOf(await retryTask(app, task_id, { sheet: await upload('b.csv') }))).toEqual(['own.txt', 'b.csv']);
  });

  it('takes the inputs of a parent that only answered', async () => {
    const { app, upload, done } = await history();
    const parent = await done([], { files: [await upload('source.txt')] });
    expect(namesOf(await createTask(app, { message: 'And in 2024?', parent }))).toEqual(['source.txt']);
  });

  it('is refused for a parent that is missing, foreign, a batch, unfinished or has too many files', async () => {
    const { app, upload, done } = await history();
    const after = (parent, files, caller = app) => createTask(caller, { message, parent, files });
    const full = await done([...'abcdefghij'].map((name) => `${name}.md`));
    await expect(after('none')).rejects.toThrow('parent: no task has the id "none"');
    await expect(after(full, [], { ...app, namespace: 'other' })).rejects.toThrow('parent: no task');
    await expect(after(full, [await upload('k.md')])).rejects.toThrow('there are 11 files');
    await expect(after(await done(['all.zip'], batch))).rejects.toThrow('is a batch');
    await expect(after((await after(full)).task_id)).rejects.toThrow('is queued');
  });

  it('with no parent takes the caller’s latest task that has files, and no other request does', async () => {
    const { app, upload, done } = await history();
    await done(['old.md']);
    const parent = await done(['latest.md']);
    await done(['theirs.md'], { user: 'b' });
    await done(['elsewhere.md'], { scope: 'b' });
    await done(['all.zip'], batch);
    await done([]);
    expect(await readRequest(app, { message })).toMatchObject({ parent, is_parent_assumed: true });
    const others = [{ message, user: 'c' }, { message, files: [await upload('own.md')] }, { message: 'Write a memo' }];
    others.push({ message: 'Change the title of budget.docx' });
    for (const request of others) expect(await readRequest(app, request)).not.toHaveProperty('parent');
    expect(await readRequest({ ...app, namespace: 'other' }, { message })).not.toHaveProperty('parent');
  });

  it('is replayed by its Idempotency-Key, whatever has become of its parent', async () => {
    const { app, finish, done } = await history();
    const parent = await done(['a.md']);
    const requests = { assumed: { message }, named: { message, parent } };
    const post = async (key) => (await createTask(app, requests[key], key)).task_id;
    const ids = [await post('assumed'), await post('named')];
    await finish(['a.md']);
    await deleteTask(app, parent);
    expect([await post('assumed'), await post('named')]).toEqual(ids);
  });
});
