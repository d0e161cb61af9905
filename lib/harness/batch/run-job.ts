import { OctavoError } from '@/lib/core/errors';
import type { TraceEvent } from '@/lib/core/trace';
import type { Journal } from '@/lib/store/journal';
import { listSteps } from '../graph';
import { select } from '../layers/select';
import { deliver, makeRounds } from '../rounds';
import { type JobRunner, outlastsRun } from '../run';
import { shorten } from '../trace-texts';
import { jobGraph } from './job-graph';

/** Keeps a row's events for its own timeline. */
function traceInto(events: TraceEvent[]): Journal['trace'] {
  // Every list of a batch's rows reads these, so they keep less.
  const brief = (text?: string) => text && shorten(text, 1000);
  return async ({ ms, input, output, ...event }) =>
    void events.push({
      ...event,
      ms: Math.round(ms),
      input: brief(input),
      output: brief(output),
      at: new Date().toISOString(),
    });
}

/** One piece of writing inside a batch, with its own review and repairs. A resumed batch repeats no model call. */
export const runJob: JobRunner = (parent, batchBrief, job, signal) => {
  const events: TraceEvent[] = [];
  const delivered: string[] = [];
  // The one draft belongs to the batch's own timeline.
  const asDraft: Journal['trace'] = (event) =>
    parent.journal.trace({ ...event, node: event.node === 'model' ? 'model' : `draft:${event.node}` });
  const journal: Pick<Journal, 'trace' | 'deliver'> = {
    trace: job.fields ? asDraft : traceInto(events),
    deliver: async (fileIds) => void delivered.push(...fileIds),
  };

  return parent.job({ key: job.key, signal, journal }, async (run) => {
    const texts = [...batchBrief.texts, ...(job.material ? [{ filename: 'Row', text: job.material }] : [])];
    const brief = { ...batchBrief, request: job.request, formats: [job.format], texts };
    const graph = jobGraph(job, brief);
    run.progress.plan = listSteps(graph, []);
    await deliver(run, brief, await makeRounds(run, brief, graph, await select(run, brief, graph)));

    const [fileId] = delivered;
    const { quality, notices, degraded } = run.progress;
    // A batch names, fills and joins its files by their format.
    if (degraded) throw new OctavoError('internal', `The .${degraded.from} writer failed: ${degraded.reason}`);
    if (!fileId || !quality) throw new OctavoError('internal', 'A piece of writing ended without a file.');
    return { fileId, checks: quality.checks, notices: notices.filter((notice) => !outlastsRun(notice)), events };
  });
};
