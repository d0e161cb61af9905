import type { ChildProcess } from 'node:child_process';
import { messageOf } from '@/lib/core/errors';
import { findBuilt } from '@/lib/system/find-built';
import type { Worker } from './worker';

const restartMs = 2000;

/** Tasks run in a process beside the server, so that a large sheet never keeps a page waiting. One that dies is replaced. */
export function forkWorker(): Worker {
  // Imported in the usual way, Next's bundler would take the script for one of its own.
  const { fork } = process.getBuiltinModule('node:child_process');
  let child: ChildProcess;
  let closed: Promise<void>;
  let isStopping = false;

  function start(): void {
    child = fork(findBuilt('worker-process'), { execArgv: [] });
    child.on('error', (error) => console.error(`octavo worker: ${messageOf(error)}`));
    closed = new Promise((resolve) => child.on('close', resolve));
    child.on('close', (code, signal) => {
      setTimeout(() => {
        if (isStopping) return;
        console.error(`octavo worker: it stopped (${signal ?? `exit status ${code}`}), and is started again.`);
        start();
      }, restartMs).unref();
    });
  }

  start();
  return {
    stop(ms = 0) {
      isStopping = true;
      if (child.connected) child.send(ms, () => {});
      return closed;
    },
  };
}
