import { expect, it, onTestFinished, vi } from 'vitest';
import { emptyProgress, taskRequestSchema } from '@/lib/core/task';
import { storedIds } from '../support/database';
import { testApp } from '../support/test-app';

const request = taskRequestSchema.parse({ message: 'Write a memo' });
const file = { filename: 'memo.md', bytes: new Uint8Array([1]) };

async function newStore() {
  const { store, config } = (await testApp({ env: { OCTAVO_LEASE_S: '60' } })).app;
  return { ...store, storedFiles: () => storedIds(config) };
}

function letLeasesRunOut() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
}

it('hands each task to one worker, oldest first', async () => {
  const { tasks, leases } = await newStore();
  const ids = [];
  for (let i = 0; i < 5; i++) ids.push((await tasks.enqueue('default', request)).id);
  expect((await leases.claim('w', [])).taskId).toBe(ids[0]);
  const taken = await Promise.all(Array.from({ length: 10 }, () => leases.claim('w', [])));
  expect(taken.flatMap((lease) => lease?.taskId ?? []).sort()).toEqual(ids.slice(1).sort());
});

it('passes a task on when its lease runs out, and refuses the old holder’s writes', async () => {
  const { tasks, leases, journal, storedFiles } = await newStore();
  await tasks.enqueue('default', request);
  const old = await leases.claim('w', []);
  expect(await leases.claim('w', [])).toBeNull();

  letLeasesRunOut();
  const next = await leases.claim('w', []);
  expect(next).toMatchObject({ taskId: old.taskId, claims: 2 });
  expect(await leases.renew(old)).toBe(false);
  await expect(journal(old).finish(emptyProgress(), null)).rejects.toMatchObject({ code: 'lease_lost' });
  await expect(journal(old).addFile(file)).rejects.toMatchObject({ code: 'lease_lost' });
  expect(await storedFiles()).toEqual([]);
  expect(await leases.renew(next)).toBe(true);
});

it('holds a lease that was lengthened, through later renewals', async () => {
  const { tasks, leases } = await newStore();
  const lease = await tasks.createLeased('default', request, 'w');
  await leases.renew(lease, 7_200_000);
  expect(await leases.renew(lease)).toBe(true);
  letLeasesRunOut();
  expect(await leases.claim('w', [])).toBeNull();
});

it('lets only the same kind of runner resume a task that was leased at creation', async () => {
  const { tasks, leases } = await newStore();
  const { taskId } = await tasks.createLeased('default', request, 'local');
  letLeasesRunOut();
  expect(await leases.claim('openai', [])).toBeNull();
  expect((await leases.claim('local', [])).taskId).toBe(taskId);
});

it('shows only the delivered round, and removes every round with the task', async () => {
  const { tasks, journal, storedFiles } = await newStore();
  const lease = await tasks.createLeased('default', request, 'w');
  const [first, second] = [await journal(lease).addFile(file), await journal(lease).addFile(file)];
  await journal(lease).deliver([first.id]);
  await journal(lease).deliver([second.id]);
  expect((await tasks.get('default', lease.taskId)).delivered).toMatchObject([{ id: second.id, state: 'active' }]);

  await expect(tasks.remove('other', lease.taskId)).rejects.toMatchObject({ code: 'not_found' });
  await tasks.remove('default', lease.taskId);
  expect(await storedFiles()).toEqual([]);
});

/** Consumers that note what they are handed, and finish it. */
async function consumers(store, count) {
  const handed = [];
  const errors = [];
  for (let consumer = 0; consumer < count; consumer++) {
    const stop = (await store.queue()).consume({
      atOnce: 2,
      runner: () => 'w',
      held: () => [],
      onError: (error) => errors.push(error),
      async run(lease) {
        await store.journal(lease).finish(emptyProgress(), null);
        handed.push(lease.taskId);
      },
    });
    onTestFinished(stop);
  }
  return { handed, errors };
}

it('gives each task to one of several consumers, announced or not', async () => {
  const store = await newStore();
  const { handed, errors } = await consumers(store, 2);
  const queued = await Promise.all(Array.from({ length: 30 }, () => store.tasks.enqueue('default', request)));
  const orphan = await store.tasks.createLeased('default', request, 'w');
  await (await store.queue()).announce(orphan.taskId);
  await vi.waitUntil(() => handed.length >= 30, { timeout: 60_000 });
  expect(handed).not.toContain(orphan.taskId);

  await store.leases.release(orphan);
  await vi.waitUntil(() => handed.length > 30, { timeout: 60_000 });
  expect(handed.toSorted()).toEqual([...queued.map(({ id }) => id), orphan.taskId].sort());
  expect(errors).toEqual([]);
});

it('makes one task of a key that is sent many times at once', async () => {
  const { tasks } = await newStore();
  const once = { key: 'k', sent: request };
  const made = await Promise.all(Array.from({ length: 20 }, () => tasks.enqueue('default', request, once)));
  expect(new Set(made.map(({ id }) => id)).size).toBe(1);
});

it('gives each spare chunk to the holder or to one helper, and takes it back from one that has died', async () => {
  const { tasks, shares, leases } = await newStore();
  const { taskId } = await tasks.createLeased('default', request, 'w');
  await shares.offer(taskId, 'alike', [1, 2, 3, 4]);
  expect(await shares.findTask('other', [])).toBeNull();
  expect(await shares.findTask('alike', [])).toEqual({ id: taskId, namespace: 'default' });
  expect(await shares.collect(taskId, 1)).toBeNull();
  const taken = await Promise.all(['a', 'b', 'c', 'd'].map((helper) => shares.take(taskId, helper)));
  expect(taken.toSorted()).toEqual([2, 3, 4, null]);

  await shares.handIn(taskId, 'abcd'[taken.indexOf(4)], 4, 'made');
  await shares.handIn(taskId, 'stranger', 3, 'forged');
  expect([await shares.collect(taskId, 4), await shares.collect(taskId, 3)]).toEqual([{ made: 'made' }, 'busy']);
  letLeasesRunOut();
  expect([await shares.findTask('alike', []), await shares.take(taskId, 'e')]).toEqual([null, null]);
  await leases.claim('w', []);
  expect(await shares.collect(taskId, 3)).toBeNull();
  expect([await shares.take(taskId, 'e'), await shares.take(taskId, 'e')]).toEqual([2, null]);
});
