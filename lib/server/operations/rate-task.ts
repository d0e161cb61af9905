import { OctavoError, parseInput } from '@/lib/core/errors';
import { feedbackRequestSchema } from '@/lib/core/experience';
import type { Task } from '@/lib/core/task';
import { shelfOf } from '@/lib/harness/experience/recall';
import type { App } from '../app';
import { getTask } from './get-task';

/** Scores the experience behind a task. A note is kept as a correction, for similar tasks of the same scope and user. */
export async function rateTask(app: App, id: string, input: unknown): Promise<Task> {
  const { rating, note } = parseInput(feedbackRequestSchema, input);
  const task = await app.store.tasks.get(app.namespace, id);
  const { understanding, pattern } = task.progress;
  if (task.status !== 'done' || !understanding || !pattern) {
    throw new OctavoError(
      'conflict',
      `Task ${id} has no result to rate. It is ${task.status === 'done' ? 'a dry run' : task.status}.`,
    );
  }
  const correction = note
    ? {
        kind: 'correction' as const,
        format: understanding.formats.join(','),
        keywords: pattern.keywords,
        content: { text: note },
      }
    : null;
  await app.store.experience.rate(shelfOf(task, understanding.intent), id, rating, correction);
  return getTask(app, id);
}
