import type { z } from 'zod';
import { type ErrorCode, isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import type { Reply, UserQuestion } from '@/lib/core/question';
import { emptyProgress, type Progress, usageSchema } from '@/lib/core/task';
import type { Layer } from '@/lib/core/trace';
import type { Model } from '@/lib/models/model';
import type { Journal } from '@/lib/store/journal';
import type { Lease } from '@/lib/store/leases';
import type { StoredTask } from '@/lib/store/tasks';
import { sha256Of } from '@/lib/system/digest';
import type { WritingJob, Written } from '@/lib/tools/batch/batch';
import { attempt } from './attempt';
import type { Brief } from './brief';
import { meterModel } from './meter-model';
import type { Runtime } from './runtime';
import type { Turnstile } from './turnstile';

export interface StepOptions<T> {
  key: string;
  /** The result is stored under this input's hash, and given back at once for the same input. */
  input: unknown;
  /** Null for a result that is not stored. */
  output: z.ZodType<T> | null;
  usesModel?: boolean;
  /** Its parts have deadlines and retries of their own, so it has none. */
  isLong?: boolean;
  onAttempt?(): Promise<void>;
}

/** A small task inside another, with a budget of its own. */
export interface Job {
  /** Keeps its stored steps apart from those of other jobs. */
  key: string;
  signal: AbortSignal;
  journal: Pick<Journal, 'trace'> & Partial<Pick<Journal, 'deliver'>>;
}

export type JobRunner = (parent: Run, brief: Brief, job: WritingJob, signal: AbortSignal) => Promise<Written>;

/** What a run starts from. */
export interface Holding {
  task: StoredTask;
  lease: Lease;
  journal: Journal;
  signal: AbortSignal;
  turnstile: Turnstile;
  /** Set for a worker, which shares a batch with the workers of the same likeness. A helper has a name as well. */
  sharing?: { likeness: string; helper?: string };
  /** Handed in because a job runs the very layers that start it. */
  runJob: JobRunner;
}

/** One run of one task: what the layers share. */
export interface Run extends Runtime, Holding {
  progress: Progress;
  save(): Promise<void>;
  notify(notice: Notice): void;
  requireModel(): Model;
  /** The user's reply. Until there is one, it throws, and the task waits. */
  ask(question: UserQuestion): Reply;
  /** Runs a layer and writes it to the trace, with the detail that it gives or the error that it throws. */
  layer<T>(name: Layer, work: () => Promise<{ result: T; detail: string }>): Promise<T>;
  /** A job has no record of its own: its steps are stored with this task's, and its usage is added to it. */
  job<T>(job: Job, work: (run: Run) => Promise<T>): Promise<T>;
  step<T>(options: StepOptions<T>, work: (signal: AbortSignal) => Promise<T>): Promise<T>;
}

export function hashOf(value: unknown): string {
  return sha256Of(JSON.stringify(value));
}

const endings: readonly ErrorCode[] = ['lease_lost', 'waiting', 'context_exceeded', 'disk_full', 'unavailable'];

/** Whether an error ends this run of the task, whatever step it came from. */
export function endsTask(run: Run, error: unknown): boolean {
  return run.signal.aborted || (isOctavoError(error) && endings.includes(error.code));
}

/** What a model call left behind, which no replay of its stored reply would say again. */
export const outlastsRun = ({ code }: Notice): boolean => code === 'fallback' || code === 'retired_model';

const codeTimeoutMs = 120_000;

export function startRun(runtime: Runtime, holding: Holding): Run {
  const { task, journal, signal, turnstile } = holding;
  // A resumed task works everything out again from its stored steps, but for what its model calls left behind.
  const { usage, notices } = task.progress;
  const progress = { ...emptyProgress(), usage, notices: notices.filter(outlastsRun) };
  const save = (): Promise<void> => journal.saveProgress(progress);

  function notify(notice: Notice): void {
    if (!progress.notices.some(({ message }) => message === notice.message)) progress.notices.push(notice);
  }

  const model =
    runtime.model && meterModel(runtime.model, { ...runtime, usage, before: task.spent, journal, turnstile, notify });

  const run: Run = {
    ...runtime,
    ...holding,
    model,
    progress,
    save,
    notify,

    requireModel() {
      if (model) return model;
      throw new OctavoError('model_required', `This request needs a model to write it. ${runtime.missingModel}`);
    },

    ask(question) {
      const reply = task.request.replies?.find((each) => each.question.id === question.id);
      if (reply) return reply;
      progress.question = question;
      throw new OctavoError('waiting', question.text);
    },

    async layer(node, work) {
      signal.throwIfAborted();
      const start = performance.now();
      const trace = (detail: string): Promise<void> => journal.trace({ node, ms: performance.now() - start, detail });
      const { result, detail } = await work().catch(async (error: unknown) => {
        await trace(`${isOctavoError(error) && error.code === 'waiting' ? 'Waiting' : 'Failed'}: ${messageOf(error)}`);
        throw error;
      });
      await trace(detail);
      await save();
      return result;
    },

    async job({ key, signal, journal: own }, work) {
      const scoped: Journal = {
        ...journal,
        ...own,
        saveProgress: async () => {},
        findStep: (step, hash) => journal.findStep(`${key}/${step}`, hash),
        saveStep: (step, hash, output) => journal.saveStep(`${key}/${step}`, hash, output),
      };
      const inner = startRun(runtime, {
        ...holding,
        task: { ...task, progress: emptyProgress(), spent: emptyProgress().usage },
        journal: scoped,
        signal,
      });
      try {
        return await work({ ...inner, ask: run.ask });
      } finally {
        for (const count of usageSchema.keyof().options) usage[count] += inner.progress.usage[count];
        for (const notice of inner.progress.notices) if (outlastsRun(notice)) notify(notice);
      }
    },

    async step({ key, input, output, usesModel, isLong, onAttempt }, work) {
      const hash = output ? hashOf(input) : '';
      const stored = output?.safeParse((await journal.findStep(key, hash))?.output);
      if (stored?.success) return stored.data;
      // A step may ask twice, and may wait its turn behind other tasks' calls.
      const timeoutMs = usesModel && model ? 3 * model.timeoutMs : codeTimeoutMs;
      const result = await attempt(work, {
        name: key,
        timeoutMs: isLong ? Number.POSITIVE_INFINITY : timeoutMs,
        retries: isLong ? 0 : runtime.limits.max_retries,
        signal,
        onAttempt,
      });
      if (output) await journal.saveStep(key, hash, result);
      return result;
    },
  };
  return run;
}
