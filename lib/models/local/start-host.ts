import type { Socket } from 'node:net';
import { OctavoError } from '@/lib/core/errors';
import { findBuilt } from '@/lib/system/find-built';
import type { LocalInstall } from './inspect-install';
import type { HostAnswer, HostRequest } from './protocol';

export interface Host {
  isRunning(): boolean;
  /** One call at a time. */
  ask(request: HostRequest, signal?: AbortSignal | null): Promise<HostAnswer>;
  stop(): void;
}

export const idleMs = 5 * 60_000;

/** Runs the model in a process of its own, where a native crash cannot take Octavo with it. */
export function startHost({ runtime, weights, contextTokens, env }: LocalInstall): Host {
  // Not imported, or Turbopack would try to bundle the script that is forked.
  const { fork } = process.getBuiltinModule('node:child_process');
  const child = fork(findBuilt('local-model-host'), [runtime, weights, String(contextTokens)], {
    env: env as NodeJS.ProcessEnv,
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const handles = [child, child.channel, child.stderr as Socket | null];
  let running = true;
  let lastWords = '';
  let idleTimer: NodeJS.Timeout | undefined;
  let waiting: { resolve(answer: HostAnswer): void; reject(error: unknown): void } | undefined;

  function stop(): void {
    running = false;
    clearTimeout(idleTimer);
    child.kill('SIGKILL');
  }

  function ended(how: string): void {
    stop();
    const said = lastWords.trim().split('\n').slice(-3).join(' ');
    const message = `The local model's process ended (${how}${said ? `: ${said}` : ''}). It starts again on the next call. If this goes on, free some memory or set LOCAL_MODEL to a smaller model.`;
    waiting?.reject(new OctavoError('model_failed', message, { retryable: true }));
  }

  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    lastWords = (lastWords + text).slice(-400);
  });
  child.on('message', (answer) => waiting?.resolve(answer as HostAnswer));
  child.on('error', (error) => ended(error.message));
  child.on('close', (code, signal) => ended(signal ?? `status ${code}`));

  async function ask(request: HostRequest, signal?: AbortSignal | null): Promise<HostAnswer> {
    // Native code cannot be interrupted while it loads or reads a prompt, and loading again takes only seconds.
    const abort = () => {
      stop();
      waiting?.reject(signal?.reason);
    };
    clearTimeout(idleTimer);
    lastWords = '';
    signal?.addEventListener('abort', abort);
    for (const handle of handles) handle?.ref();
    try {
      return await new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        // A send fails when the process has gone, and `close` says why.
        child.send(request, (error) => error && stop());
      });
    } finally {
      waiting = undefined;
      signal?.removeEventListener('abort', abort);
      // An idle model must not keep a command from ending.
      for (const handle of handles) handle?.unref();
      if (running) idleTimer = setTimeout(stop, idleMs).unref();
    }
  }

  return { isRunning: () => running && child.connected, ask, stop };
}
