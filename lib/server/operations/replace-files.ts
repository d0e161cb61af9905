import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import type { TaskRequest } from '@/lib/core/task';
import type { App } from '../app';

function kindOf({ filename }: { filename: string }): readonly string[] | string {
  return [sheetExtensions, templateExtensions].find((kind) => kind.includes(extensionOf(filename))) ?? filename;
}

/** A new sheet or template takes the place of the old one. The message may name the old files, whose names must go on meaning nothing. */
export async function replaceFiles(
  { store, namespace }: App,
  request: TaskRequest,
  files: readonly string[],
): Promise<Required<Pick<TaskRequest, 'files' | 'former_files'>>> {
  const replaced = (await store.artifacts.findMany(namespace, files)).map(kindOf);
  const earlier = await store.artifacts.findMany(namespace, request.files);
  const gone = earlier.filter((file) => replaced.includes(kindOf(file)));
  // Of a file that was deleted even the kind is unknown, so any new one that replaces no other stands for it.
  const spare = replaced.filter((kind) => !earlier.some((file) => kindOf(file) === kind));
  if (request.files.length - earlier.length > spare.length) {
    throw new OctavoError(
      'gone',
      'A file that this task was given was deleted, with the task that made it. Attach your own copy to a new request.',
    );
  }
  return {
    files: [...earlier.flatMap((file) => (gone.includes(file) ? [] : file.id)), ...files],
    former_files: [...new Set([...(request.former_files ?? []), ...gone.map(({ filename }) => filename)])],
  };
}
