import type { PlanStep } from '@/lib/core/task';
import type { BatchContext } from '@/lib/tools/batch/batch';
import type { Brief } from '../brief';
import type { Run } from '../run';
import { lookUpRow } from './look-up-row';
import { sharingOf } from './share-chunks';

const errorsListed = 1000;
const saveEveryMs = 250;

export function batchContext(run: Run, brief: Brief, state: PlanStep): BatchContext {
  const { store, journal, task, progress } = run;
  let savedAt = Number.NEGATIVE_INFINITY;
  let charged = { ...progress.usage };

  /** A batch's steps run one at a time, so all that its jobs have used since the last charge is this step's. */
  function charge(): void {
    state.input_tokens += progress.usage.input_tokens - charged.input_tokens;
    state.output_tokens += progress.usage.output_tokens - charged.output_tokens;
    charged = { ...progress.usage };
  }

  return {
    office: run.office,
    writers: Math.min(run.limits.concurrency, run.model?.concurrency ?? 1),
    sharing: sharingOf(run, charge),
    inOnePiece: run.turnstile.pass,
    chunks: () => store.batches.chunks(task.namespace, task.id),
    saveChunk: journal.saveChunk,
    dropChunks: journal.dropChunks,
    addPack: journal.addPack,
    read: store.batches.read,
    readFile: async (fileId) => (await store.artifacts.read(task.namespace, fileId)).bytes,
    write: (job, signal) => run.runJob(run, brief, job, signal).finally(charge),
    lookUp: (order, signal) => lookUpRow(run, brief, order, signal).finally(charge),
    notify: run.notify,
    noteSaved: (filename) => void progress.saved.push(filename),

    async announce(node, detail) {
      await run.save();
      await journal.trace({ node, ms: 0, detail });
    },

    async report({ done, total, failures }) {
      const rest = failures.length - errorsListed;
      const more = {
        en: `${rest} more rows failed. The manifest lists them all.`,
        zh: `另有 ${rest} 行未能生成，详见清单。`,
      };
      progress.batch = { done, failed: failures.length, total };
      progress.errors = [...failures.slice(0, errorsListed), ...(rest > 0 ? [more[brief.language]] : [])];
      // The step's end saves whatever is skipped here.
      if (performance.now() - savedAt < saveEveryMs) return;
      savedAt = performance.now();
      await run.save();
    },
  };
}
