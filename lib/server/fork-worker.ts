import { messageOf } from '@/lib/core/errors';
import { findBuilt } from '@/lib/system/find-built';

const restartMs = 2000;

/** Tasks run in a process beside the server, so that a large sheet never keeps a page waiting. One that dies is replaced. */
export function forkWorker(): void {
  // Imported in the usual way, Next's bundler would take the script for one of its own.
  const { fork } = process.getBuiltinModule('node:child_process');
  const child = fork(findBuilt('worker-process'), { execArgv: [] });
  child.on('error', (error) => console.error(`octavo worker: ${messageOf(error)}`));
  child.on('close', (code, signal) => {
    setTimeout(() => {
      console.error(`octavo worker: it stopped (${signal ?? `exit status ${code}`}), and is started again.`);
      forkWorker();
    }, restartMs).unref();
  });
}
