import { OctavoError } from '@/lib/core/errors';
import { emptyProgress } from '@/lib/core/task';
import type { TraceEvent } from '@/lib/core/trace';
import type { Journal } from '@/lib/store/journal';
import { listSteps } from '../graph';
import { select } from '../layers/select';
import { makeFiles } from '../rounds';
import { type JobRunner, startRun } from '../run';
import type { Runtime } from '../runtime';
import { jobGraph } from './job-graph';

/**
 * A job is a small task inside a batch, with its own budget, review and repairs. It has no record of its own: its
 * steps are stored with the batch's, so a resumed batch repeats no model call.
 */
export function jobRunner(runtime: Runtime): JobRunner {
  return async (parent, batchBrief, job, signal) => {
    const events: TraceEvent[] = [];
    const delivered: string[] = [];
    const journal: Journal = {
      ...parent.journal,
      saveProgress: async () => {},
      findStep: (key, hash) => parent.journal.findStep(`${job.key}/${key}`, hash),
      saveStep: (key, hash, output) => parent.journal.saveStep(`${job.key}/${key}`, hash, output),
      deliver: async (fileIds) => void delivered.push(...fileIds),
      async trace(event) {
        // The one draft belongs to the batch's own timeline, and a row's job to the row's.
        if (job.fields)
          await parent.journal.trace({ ...event, node: event.node === 'model' ? 'model' : `draft:${event.node}` });
        else events.push({ ...event, ms: Math.round(event.ms), at: new Date().toISOString() });
      },
    };
    const task = { ...parent.task, progress: emptyProgress() };
    const run = startRun(runtime, { task, lease: parent.lease, journal, signal, runJob: parent.runJob });
    const texts = [...batchBrief.texts, ...(job.material ? [{ filename: 'Row', text: job.material }] : [])];
    const brief = { ...batchBrief, request: job.request, formats: [job.format], texts };
    const graph = jobGraph(job, brief);
    run.progress.plan = listSteps(graph);
    try {
      await makeFiles(run, brief, graph, await select(run, graph));
    } finally {
      const [all, own] = [parent.progress.usage, run.progress.usage];
      for (const key of ['model_calls', 'input_tokens', 'output_tokens'] as const) all[key] += own[key];
    }

    const [fileId] = delivered;
    const { quality, notices, degraded } = run.progress;
    // A batch names, fills and joins its files by their format.
    if (degraded) throw new OctavoError('internal', `The .${degraded.from} writer failed: ${degraded.reason}`);
    if (!fileId || !quality) throw new OctavoError('internal', 'A piece of writing ended without a file.');
    for (const notice of notices) if (notice.code === 'fallback') parent.notify(notice);
    return { fileId, checks: quality.checks, notices: notices.filter(({ code }) => code !== 'fallback'), events };
  };
}
