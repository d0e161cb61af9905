import { OctavoError, parseInput } from '@/lib/core/errors';
import { repeatRequestSchema } from '@/lib/core/experience';
import { extensionOf, sheetExtensions } from '@/lib/core/formats';
import type { TaskRequest } from '@/lib/core/task';
import type { App } from '../app';
import { checkRequest } from './check-request';
import { replaceFiles } from './replace-files';

/** The request that runs a finished task's plan again on a new sheet. */
export async function repeatRequest(app: App, id: string, input: unknown): Promise<TaskRequest> {
  const { files, ...options } = parseInput(repeatRequestSchema, input);
  const { status, request, progress } = await app.store.tasks.get(app.namespace, id);
  const { understanding, pattern, quality } = progress;
  if (status !== 'done' || !quality || !understanding) {
    throw new OctavoError(
      'conflict',
      `Task ${id} has no result, so it cannot be repeated. It is ${status === 'done' ? 'a dry run' : status}.`,
    );
  }
  if (!pattern?.columns.length) {
    throw new OctavoError(
      'unsupported',
      `Task ${id} made nothing new from a sheet, so it has no plan to repeat. Send its request again.`,
    );
  }
  const { former_files, ...replaced } = await replaceFiles(app, request, files);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const repeated = await checkRequest(app, {
    ...request,
    ...Object.fromEntries(given),
    ...replaced,
    parent: undefined,
    intent: understanding.intent,
    language: understanding.language,
  });
  const added = await app.store.artifacts.findMany(app.namespace, files);
  if (!added.some(({ filename }) => sheetExtensions.includes(extensionOf(filename)))) {
    throw new OctavoError('invalid_input', 'A repeat needs a new sheet: an .xlsx, .xls, .csv or .tsv file.');
  }
  // An approval was for the earlier task's call.
  return {
    ...repeated,
    former_files,
    repeat_of: id,
    replies: request.replies?.filter(({ question }) => question.kind === 'clarify'),
  };
}
