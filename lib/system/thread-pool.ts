import { parentPort, Worker, workerData } from 'node:worker_threads';
import { describeError, type ErrorInfo, messageOf, OctavoError } from '@/lib/core/errors';

/** Functions of plain data, which is copied between threads unless it lies in shared memory. */
type Jobs = Record<string, (input: never) => unknown>;

export interface Pool<J extends Jobs> {
  run<Name extends keyof J & string>(name: Name, input: Parameters<J[Name]>[0]): Promise<ReturnType<J[Name]>>;
  close(): Promise<void>;
}

type Reply = { output: unknown } | { error: ErrorInfo };

function call(jobs: Jobs, name: string, input: unknown): unknown {
  return (jobs[name] as (input: unknown) => unknown)(input);
}

/** The thread's side. `create` is given the pool's `setup`. */
export function serveJobs<Setup>(create: (setup: Setup) => Jobs): void {
  const jobs = create(workerData as Setup);
  parentPort?.on('message', ({ name, input }: { name: string; input: unknown }) => {
    try {
      const output = call(jobs, name, input);
      parentPort?.postMessage({ output } satisfies Reply);
    } catch (error) {
      parentPort?.postMessage({ error: describeError(error) } satisfies Reply);
    }
  });
}

/** For work too small to pay for a thread. */
export function inlinePool<J extends Jobs>(jobs: J): Pool<J> {
  return { run: async (name, input) => call(jobs, name, input) as never, close: async () => {} };
}

/** Each job goes to the thread with the fewest waiting. A thread answers in the order that it was asked. */
export function threadPool<J extends Jobs>(script: string, setup: unknown, size: number): Pool<J> {
  let failure: ErrorInfo | undefined;
  const threads = Array.from({ length: size }, () => {
    // Buffers that a job has dropped are freed only when the young heap is collected, so it is kept small.
    const worker = new Worker(script, { workerData: setup, resourceLimits: { maxYoungGenerationSizeMb: 12 } });
    const waiting: ((reply: Reply) => void)[] = [];
    function fail(reason: string): void {
      failure ??= { code: 'internal', message: `A worker thread stopped: ${reason}` };
      for (const settle of waiting.splice(0)) settle({ error: failure });
    }
    worker.on('message', (reply: Reply) => waiting.shift()?.(reply));
    worker.on('error', (error) => fail(messageOf(error)));
    worker.on('exit', () => fail('it was ended'));
    return { worker, waiting };
  });

  return {
    async run(name, input) {
      const { worker, waiting } = threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a));
      const reply = failure
        ? { error: failure }
        : await new Promise<Reply>((settle) => {
            worker.postMessage({ name, input });
            waiting.push(settle);
          });
      if ('error' in reply) throw new OctavoError(reply.error.code, reply.error.message);
      return reply.output as never;
    },
    async close() {
      await Promise.all(threads.map(({ worker }) => worker.terminate()));
    },
  };
}
