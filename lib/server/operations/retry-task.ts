import { retryChangesSchema } from '@/lib/core/batch-request';
import { parseInput } from '@/lib/core/errors';
import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { remoteDestination } from '../destination';
import { getTask } from './get-task';
import { readBatchFiles } from './read-batch-files';
import { retryRequest } from './retry-request';

/** Queues a task again. Steps that had finished are not repeated, and nor are a batch's sound rows. */
export async function retryTask(app: App, id: string, input: unknown = {}): Promise<Task> {
  const { sheet_name, xlsx_path, template_path, template, sheet, ...changes } = parseInput(retryChangesSchema, input);
  const task = await app.store.tasks.get(app.namespace, id);
  const files = await readBatchFiles(app, { xlsx_path, template_path, template, sheet });
  const request = await retryRequest(app, task, { ...changes, files, sheet: sheet_name });
  // The task may have come from the command line, which saves where this caller may not.
  const destination = request.destination && (await remoteDestination(app, request));
  await app.store.tasks.restart(task, { ...request, destination });
  return getTask(app, id);
}
