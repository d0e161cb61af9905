import type { BatchProgress } from '@/lib/core/batch';
import { clip } from '@/lib/core/text';
import type { TraceEvent } from '@/lib/core/trace';
import type { App } from '@/lib/server/app';
import { cancelTask } from '@/lib/server/operations/cancel-task';
import { getTask } from '@/lib/server/operations/get-task';
import { getTrace } from '@/lib/server/operations/get-trace';
import { printProgress } from './print';

const pollMs = 300;
const countEveryMs = 1000;
/** The harness writes a fallback to stderr itself. */
const untold = ['model', 'fallback'];

function describeEvent({ node, ms, detail }: TraceEvent): string {
  if (node === 'notice' || node === 'bad_row') return `  ${detail}`;
  return `${node.padEnd(18)}${(ms / 1000).toFixed(1).padStart(6)} s  ${clip(detail, 90)}`;
}

function describeCount({ done, failed, total }: BatchProgress, seconds: number): string {
  const left = Math.ceil((seconds / done) * (total - done - failed));
  return `  ${done} of ${total} made${failed > 0 ? `, ${failed} failed` : ''}, about ${left} s left`;
}

/** Prints the trace as it grows, and cancels the task on Ctrl+C. The result prints what is left and stops. */
export async function followTask(app: App, taskId: string): Promise<() => Promise<void>> {
  // Progress is a courtesy: a failure to read it must not end the task.
  const readTrace = (): Promise<TraceEvent[]> => getTrace(app, taskId).catch(() => []);
  // A user whose command is killed needs the id to retry it.
  printProgress(`Task ${taskId}`);
  let shown = (await readTrace()).length;
  let started: number | undefined;
  let counted = 0;

  async function printEvents(): Promise<void> {
    const events = await readTrace();
    for (const event of events.slice(shown)) {
      if (event.node === 'step:check') started = Date.parse(event.at);
      if (!untold.includes(event.node)) printProgress(describeEvent(event));
    }
    shown = Math.max(shown, events.length);
  }

  async function printCount(): Promise<void> {
    const batch = started && (await getTask(app, taskId).catch(() => null))?.batch;
    if (!started || !batch || batch.done <= counted || batch.done + batch.failed === batch.total) return;
    counted = batch.done;
    printProgress(describeCount(batch, (Date.now() - started) / 1000));
  }

  const cancel = (): void => void cancelTask(app, taskId).catch(() => undefined);
  const timers = [setInterval(printEvents, pollMs), setInterval(printCount, countEveryMs)];
  process.once('SIGINT', cancel);
  return async () => {
    for (const timer of timers) clearInterval(timer);
    process.off('SIGINT', cancel);
    await printEvents();
  };
}
