/** Costly work goes through here, so that a run can be stopped at a moment when none is under way. */
export interface Turnstile {
  /** The work must store its own result, and must not pass through again. */
  pass<T>(work: () => Promise<T>): Promise<T>;
  /** From now on work waits, until the run is aborted. The run's first piece still passes, so each run gets further. */
  close(): void;
}

interface Keeper {
  signal: AbortSignal;
  /** The run's first piece of work is done. */
  onProgress(): Promise<void>;
  /** It is closed, work is waiting, and none is under way. */
  onStill(): void;
}

export function createTurnstile({ signal, onProgress, onStill }: Keeper): Turnstile {
  const count = { begun: 0, underWay: 0, done: 0, waiting: 0 };
  let isClosed = false;

  function tellIfStill(): void {
    if (count.waiting > 0 && count.underWay === 0) onStill();
  }

  return {
    async pass(work) {
      signal.throwIfAborted();
      if (isClosed && count.begun > 0) {
        await new Promise((_, reject) => {
          signal.addEventListener('abort', () => reject(signal.reason));
          count.waiting++;
          tellIfStill();
        });
      }
      count.begun++;
      count.underWay++;
      try {
        const result = await work();
        if (count.done++ === 0) await onProgress();
        return result;
      } finally {
        count.underWay--;
        tellIfStill();
      }
    },
    close() {
      isClosed = true;
    },
  };
}
