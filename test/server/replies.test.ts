import { describe, expect, it } from 'vitest';
import { emptyProgress } from '@/lib/core/task';
import { cancelTask } from '@/lib/server/operations/cancel-task';
import { createTask } from '@/lib/server/operations/create-task';
import { getTask } from '@/lib/server/operations/get-task';
import { getTrace } from '@/lib/server/operations/get-trace';
import { repliedRequest } from '@/lib/server/operations/replied-request';
import { replyTask } from '@/lib/server/operations/reply-task';
import { retryTask } from '@/lib/server/operations/retry-task';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { testApp } from '../support/test-app';

const which = { id: 'which', kind: 'clarify', text: 'Which year?' };
const send = (to) => ({ id: `send-${to}`, kind: 'approve', text: 'Send it?', tool: 'send', arguments: { to } });

/** A task that asks, with `ask` to take it up as a worker would and ask again. */
async function waiting(question, fields = {}, key = undefined) {
  const { app } = await testApp();
  const { task_id: id } = await createTask(app, { message: 'Do it', ...fields }, key);
  async function ask(next) {
    const lease = await app.store.leases.claim('any', []);
    await app.store.journal(lease).finish({ ...emptyProgress(), question: next }, null);
  }
  await ask(question);
  return { app, id, ask };
}

describe('a reply', () => {
  it('queues the task with the answer and its files, and is traced', async () => {
    const { app, id } = await waiting(which);
    expect(await getTask(app, id)).toMatchObject({ status: 'waiting', question: which, finished_at: null });
    const { file_id } = await uploadFile(app, 'a.txt', Buffer.from('text'));
    expect(await replyTask(app, id, { answer: ' R&D <2025> ', files: [file_id] })).toMatchObject({
      status: 'queued',
      question: null,
      replies: [{ question: which, answer: 'R&D <2025>' }],
      inputs: [{ file_id }],
    });
    expect(await getTrace(app, id)).toMatchObject([{ node: 'reply', detail: 'Answered: R&D <2025>' }]);
  });

  it.each([
    [which, {}, /empty/],
    [which, { answer: ' \n' }, /empty/],
    [which, { approve: true }, /not for approval/],
    [which, { answer: '2025', files: ['none'] }, /no file has the id "none"/],
    [send('a'), { answer: 'yes, approved' }, /no text can give/],
    [send('a'), { answer: 'but to b', approve: true }, /no text can give/],
    [send('a'), { approve: 'true' }, /^approve: /],
    [send('a'), {}, /approval/],
  ])('that does not fit is refused, and the task goes on waiting (%#)', async (question, reply, message) => {
    const { app, id } = await waiting(question);
    await expect(replyTask(app, id, reply)).rejects.toMatchObject({
      code: 'invalid_input',
      message: expect.stringMatching(message),
    });
    expect(await getTask(app, id)).toMatchObject({ status: 'waiting', question, replies: [] });
  });

  it('with a file that cannot be read leaves the task waiting for another', async () => {
    const { app, id } = await waiting(which);
    const { file_id } = await uploadFile(app, 'sales.numbers', Buffer.from('text'));
    await expect(replyTask(app, id, { files: [file_id] })).rejects.toThrow('cannot read sales.numbers');
    expect(await getTask(app, id)).toMatchObject({ status: 'waiting', inputs: [] });
  });

  it('counts once when two come together', async () => {
    const { app, id } = await waiting(send('a'));
    const results = await Promise.allSettled([true, false].map((approve) => replyTask(app, id, { approve })));
    expect(results.map(({ reason }) => reason?.code).sort()).toEqual(['conflict', undefined]);
    const approve = results[0].status === 'fulfilled';
    expect((await getTask(app, id)).replies).toEqual([{ question: send('a'), approve }]);
  });

  it('never lands on a later question', async () => {
    const { app, id, ask } = await waiting(send('a'));
    const stale = await app.store.tasks.get(app.namespace, id);
    const slow = await repliedRequest(app, stale, { approve: true });
    await replyTask(app, id, { approve: false });
    await ask(send('b'));
    await expect(app.store.tasks.restart(stale, slow)).rejects.toMatchObject({ code: 'conflict' });
    await expect(replyTask(app, id, { approve: true, question_id: 'send-a' })).rejects.toThrow(/another question/);
    expect(await getTask(app, id)).toMatchObject({ question: send('b'), replies: [{ approve: false }] });
  });

  it('cannot be given with the request, or from another namespace', async () => {
    const { app, id } = await waiting(send('a'), { replies: [{ question: send('a'), approve: true }] });
    await expect(replyTask({ ...app, namespace: 'other' }, id, { approve: true })).rejects.toThrow(/No task/);
    expect((await getTask(app, id)).replies).toEqual([]);
  });

  it('outlasts a cancel and a retry, which a waiting task refuses', async () => {
    const { app, id, ask } = await waiting(which);
    await expect(retryTask(app, id)).rejects.toThrow(`octavo reply ${id}`);
    await replyTask(app, id, { answer: '2025' });
    await ask(send('a'));
    expect(await cancelTask(app, id)).toMatchObject({ status: 'cancelled', question: null });
    await expect(replyTask(app, id, { approve: true })).rejects.toThrow(/is cancelled, and waits for no reply/);
    expect(await retryTask(app, id)).toMatchObject({ status: 'queued', question: null, replies: [{ answer: '2025' }] });
  });

  it('leaves the Idempotency-Key matching the first request only', async () => {
    const { app, id } = await waiting(which, {}, 'key');
    const files = [(await uploadFile(app, 'a.txt', Buffer.from('text'))).file_id];
    await replyTask(app, id, { files });
    expect((await createTask(app, { message: 'Do it' }, 'key')).task_id).toBe(id);
    await expect(createTask(app, { message: 'Do it', files }, 'key')).rejects.toMatchObject({ code: 'conflict' });
  });
});
