import { setTimeout as sleep } from 'node:timers/promises';

const afterErrorMs = 5000;

/** Does the work again and again, pausing unless it says that there is more. Gives what stops it. */
export function repeat(
  pauseMs: number,
  onError: (error: unknown) => void,
  work: () => Promise<boolean>,
): () => Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
  const ended = (async () => {
    while (!signal.aborted) {
      try {
        if (!(await work())) await pause(pauseMs);
      } catch (error) {
        onError(error);
        await pause(Math.max(pauseMs, afterErrorMs));
      }
    }
  })();
  return () => {
    controller.abort();
    return ended;
  };
}
