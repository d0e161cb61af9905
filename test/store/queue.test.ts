import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { emptyProgress, taskRequestSchema } from '@/lib/core/task';
import { openStore } from '@/lib/store/open-store';
import { tempFolder } from '../support/temp-folder';

const request = taskRequestSchema.parse({ message: 'Write a memo' });
const file = { filename: 'memo.md', bytes: new Uint8Array([1]) };

async function newStore() {
  const dataDir = tempFolder();
  const store = await openStore({ dataDir, databaseUrl: `file:${join(dataDir, 'octavo.db')}` });
  onTestFinished(() => store.close());
  return { ...store, storedFiles: () => readdirSync(join(dataDir, 'files')) };
}

function letLeasesRunOut() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
}

it('hands each task to one worker, oldest first', async () => {
  const { tasks, queue } = await newStore();
  const ids = [];
  for (let i = 0; i < 5; i++) ids.push((await tasks.enqueue('default', request)).id);
  expect((await queue.claim('w', [])).taskId).toBe(ids[0]);
  const leases = await Promise.all(Array.from({ length: 10 }, () => queue.claim('w', [])));
  expect(leases.flatMap((lease) => lease?.taskId ?? []).sort()).toEqual(ids.slice(1).sort());
});

it('passes a task on when its lease runs out, and refuses the old holder’s writes', async () => {
  const { tasks, queue, journal, storedFiles } = await newStore();
  await tasks.enqueue('default', request);
  const old = await queue.claim('w', []);
  expect(await queue.claim('w', [])).toBeNull();

  letLeasesRunOut();
  const next = await queue.claim('w', []);
  expect(next).toMatchObject({ taskId: old.taskId, claims: 2 });
  expect(await queue.renew(old)).toBe(false);
  await expect(journal(old).finish(emptyProgress(), null)).rejects.toMatchObject({ code: 'lease_lost' });
  await expect(journal(old).addFile(file)).rejects.toMatchObject({ code: 'lease_lost' });
  expect(storedFiles()).toEqual([]);
  expect(await queue.renew(next)).toBe(true);
});

it('holds a lease that was lengthened, through later renewals', async () => {
  const { tasks, queue } = await newStore();
  const lease = await tasks.createLeased('default', request, 'w');
  await queue.renew(lease, 7_200_000);
  expect(await queue.renew(lease)).toBe(true);
  letLeasesRunOut();
  expect(await queue.claim('w', [])).toBeNull();
});

it('lets only the same kind of runner resume a task that was leased at creation', async () => {
  const { tasks, queue } = await newStore();
  const { taskId } = await tasks.createLeased('default', request, 'local');
  letLeasesRunOut();
  expect(await queue.claim('openai', [])).toBeNull();
  expect((await queue.claim('local', [])).taskId).toBe(taskId);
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
  expect(storedFiles()).toEqual([]);
});
