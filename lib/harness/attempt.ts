import { setTimeout as sleep } from 'node:timers/promises';
import { isOctavoError, OctavoError } from '@/lib/core/errors';

export interface AttemptOptions {
  /** Names the work in a timeout's message. */
  name: string;
  timeoutMs: number;
  retries: number;
  signal: AbortSignal;
  onAttempt?(): Promise<void>;
}

/** Stops waiting at the deadline, even for work that ignores its signal. */
async function within<T>(work: (signal: AbortSignal) => Promise<T>, options: AttemptOptions): Promise<T> {
  const { name, timeoutMs, signal } = options;
  signal.throwIfAborted();
  const controller = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
  });
  const follow = (): void => controller.abort(signal.reason);
  const late = new OctavoError('timeout', `"${name}" took over ${Math.ceil(timeoutMs / 1000)} s.`, { retryable: true });
  const timer = setTimeout(() => controller.abort(late), Math.min(timeoutMs, 2 ** 31 - 1));
  signal.addEventListener('abort', follow);
  try {
    return await Promise.race([work(controller.signal), stopped]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', follow);
  }
}

/** Runs work under a deadline, and again, after a growing pause, while its error may pass. */
export async function attempt<T>(work: (signal: AbortSignal) => Promise<T>, options: AttemptOptions): Promise<T> {
  const { retries, signal, onAttempt } = options;
  for (let tries = 0; ; tries++) {
    await onAttempt?.();
    try {
      return await within(work, options);
    } catch (error) {
      signal.throwIfAborted();
      if (tries >= retries || !isOctavoError(error) || !error.retryable) throw error;
      await sleep(400 * 2 ** tries * (1 + Math.random() / 2), undefined, { signal }).catch(() =>
        signal.throwIfAborted(),
      );
    }
  }
}
