import { batchRequestSchema } from '@/lib/core/batch-request';
import { parseInput } from '@/lib/core/errors';
import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { createTask } from './create-task';
import { readBatchFiles } from './read-batch-files';

/** Queues one document for each row of a sheet. */
export async function createBatch(app: App, input: unknown): Promise<Task> {
  const { task_template, sheet_name, ...fields } = parseInput(batchRequestSchema, input);
  const files = await readBatchFiles(app, fields);
  const names = (await app.store.artifacts.findMany(app.namespace, files)).map(({ filename }) => filename);
  return createTask(app, {
    ...fields,
    files,
    template: undefined,
    sheet: sheet_name,
    intent: 'fill',
    message: task_template ?? names.join(' + '),
  });
}
