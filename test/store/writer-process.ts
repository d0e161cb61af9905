// One of the processes in concurrent-writers.test.ts. It prints what the store acknowledged.
import { taskRequestSchema } from '@/lib/core/task';
import { openStore } from '@/lib/store/open-store';

const [dataDir, databaseUrl, name] = process.argv.slice(2);
const store = await openStore({ dataDir, databaseUrl, leaseMs: 15_000 });
process.send('ready');
await new Promise((go) => process.once('message', go));

const tasks = [];
const events = [];
const failures = [];
async function write(writer) {
  const lease = await store.tasks.createLeased('default', taskRequestSchema.parse({ message: 'x' }), name);
  tasks.push(lease.taskId);
  for (let turn = 0; turn < 9; turn++) {
    const detail = `${name}/${writer}/${turn}`;
    await store.journal(lease).trace({ node: 'test', ms: 0, detail });
    events.push(detail);
  }
}
await Promise.all(Array.from({ length: 50 }, (_, writer) => write(writer).catch((e) => failures.push(e.message))));
// No orderly close: what was acknowledged must already be on disk.
process.send({ tasks, events, failures }, () => process.kill(process.pid, 'SIGKILL'));
