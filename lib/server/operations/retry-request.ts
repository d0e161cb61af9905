import { OctavoError } from '@/lib/core/errors';
import type { TaskRequest } from '@/lib/core/task';
import type { StoredTask } from '@/lib/store/tasks';
import type { App } from '../app';
import { checkRequest } from './check-request';
import { replaceFiles } from './replace-files';

/** A new sheet or template takes the place of the old one. Blanks allowed and fields mapped add to the earlier ones. */
export type RetryChanges = Partial<
  Pick<
    TaskRequest,
    'files' | 'sheet' | 'header_row' | 'encoding' | 'allow_blank' | 'map' | 'accept_mapping' | 'group_by' | 'name'
  >
>;

/** The request with which a task runs again. Of tasks that are done, only a batch can: it makes what is missing. */
export async function retryRequest(
  app: App,
  { id, status, request, progress }: StoredTask,
  { files = [], ...changes }: RetryChanges,
): Promise<TaskRequest> {
  if (status === 'waiting') {
    throw new OctavoError(
      'conflict',
      `Task ${id} waits for a reply, so it cannot be retried. Use octavo reply ${id}, or POST /api/tasks/${id}/reply. It asks: ${progress.question?.text}`,
    );
  }
  if (status === 'queued' || (status === 'done' && !progress.batch)) {
    throw new OctavoError('conflict', `A task that is ${status} cannot be retried.`);
  }
  const { former_files, ...replaced } = await replaceFiles(app, request, files);
  const merged = await checkRequest(app, {
    ...request,
    // What was accepted was the match of the old files.
    accept_mapping: files.length > 0 ? undefined : request.accept_mapping,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
    ...replaced,
    ...(changes.allow_blank && { allow_blank: [...(request.allow_blank ?? []), ...changes.allow_blank] }),
    ...(changes.map && { map: { ...request.map, ...changes.map } }),
  });
  return {
    ...merged,
    destination: request.destination,
    // What was refused is asked again, or a retry could only end the same way.
    replies: request.replies?.filter(({ approve }) => approve !== false),
    is_parent_assumed: request.is_parent_assumed,
    retries: (request.retries ?? 0) + Number(status === 'done'),
    repeat_of: request.repeat_of,
    former_files,
  };
}
