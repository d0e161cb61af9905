import { messageOf } from '@/lib/core/errors';
import { findBuilt } from '@/lib/system/find-built';

const restartMs = 2000;

/** Tasks run beside the server, so that a large sheet never keeps a page waiting. A thread that dies is replaced. */
export function startWorkerThread(): void {
  // Imported in the usual way, Next's bundler would take the script for one of its own.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const thread = new Worker(findBuilt('worker-thread'), { execArgv: [] });
  thread.on('error', (error) => console.error(`octavo worker: ${messageOf(error)}`));
  thread.on('exit', () => setTimeout(startWorkerThread, restartMs).unref());
  thread.unref();
}
