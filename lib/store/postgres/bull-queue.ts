import { createPostgresBackend, Queue as Jobs, Worker } from 'bullmq';
import { repeat } from '@/lib/system/repeat';
import type { Leases } from '../leases';
import type { Queue } from '../queue';

const name = 'tasks';
const lookEveryMs = 1000;
const once = { removeOnComplete: true, removeOnFail: true };

/** BullMQ says which worker tries a task. The lease still says who has it, so a job that comes twice does no harm. */
export async function createBullQueue(connectionString: string, leases: Leases): Promise<Queue> {
  const connection = { connectionString, migrate: true, max: 2 };
  const jobs = new Jobs(name, { connection }, createPostgresBackend);
  // A broken connection shows in the call that next needs it.
  jobs.on('error', () => {});
  await jobs.waitUntilReady();

  async function announce(taskId: string, leaseUntil: Date | null = null): Promise<void> {
    // A dead holder's job is still active, so its successor needs another id. That task has had its turn in the line.
    const jobId = `${taskId}-${leaseUntil?.getTime() ?? 0}`;
    await jobs.add(name, { taskId }, { ...once, jobId, lifo: leaseUntil !== null });
  }

  return {
    announce,

    consume(consumer) {
      const worker = new Worker(
        name,
        async ({ data }: { data: { taskId: string } }) => {
          const lease = await leases.claim(consumer.runner(), consumer.held(), data.taskId);
          if (lease) await consumer.run(lease);
        },
        { connection, concurrency: consumer.atOnce, lockDuration: leases.ms, stalledInterval: leases.ms },
        createPostgresBackend,
      );
      worker.on('error', consumer.onError).on('failed', (_, error) => consumer.onError(error));
      // A task has no job when its holder has died, or its maker did before announcing it.
      const looking = repeat(lookEveryMs, consumer.onError, async () => {
        const free = await leases.listFree(consumer.runner(), consumer.held(), consumer.atOnce);
        for (const { id, leaseUntil } of free) await announce(id, leaseUntil);
        return false;
      });
      return async () => {
        await Promise.all([looking(), worker.close()]);
      };
    },

    close: () => jobs.close(),
  };
}
