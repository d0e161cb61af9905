import { isOctavoError } from '@/lib/core/errors';
import { layers } from '@/lib/core/trace';
import type { TextInput } from '../brief';
import type { Run } from '../run';
import { fullRequest } from './full-request';

/** What a task knows besides its files: free text in `stage`, and the task that it follows up. */
export async function readContext({ store, task }: Run): Promise<TextInput[]> {
  const { stage, parent } = task.request;
  const context = stage && !layers.some((layer) => layer === stage) ? [{ filename: 'Context', text: stage }] : [];
  if (!parent) return context;
  const earlier = await store.tasks.get(task.namespace, parent).catch((error: unknown) => {
    if (isOctavoError(error) && error.code === 'not_found') return null;
    throw error;
  });
  if (!earlier) return context;
  const { answer, quality } = earlier.progress;
  // An answer that did not pass is no source.
  const answered = answer && quality?.verdict === 'passed' ? [{ filename: 'The earlier answer', text: answer }] : [];
  return [
    ...context,
    { filename: 'The earlier request, which is done', text: fullRequest(earlier.request) },
    ...answered,
  ];
}
