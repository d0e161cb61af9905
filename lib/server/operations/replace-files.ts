import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import type { TaskRequest } from '@/lib/core/task';
import type { App } from '../app';

interface Named {
  filename: string;
}

function kindOf({ filename }: Named): readonly string[] | string {
  return [sheetExtensions, templateExtensions].find((kind) => kind.includes(extensionOf(filename))) ?? filename;
}

/** Fewer new sheets than the task had replace only those of the same name. */
function isReplaced(file: Named, earlier: readonly Named[], added: readonly Named[]): boolean {
  const ofKind = (files: readonly Named[]): string[] =>
    files.filter((other) => kindOf(other) === kindOf(file)).map(({ filename }) => filename);
  const [olds, news] = [[...new Set(ofKind(earlier))], ofKind(added)];
  if (news.length >= olds.length) return true;
  const stranger = news.find((name) => !olds.includes(name));
  if (stranger === undefined) return news.includes(file.filename);
  throw new OctavoError(
    'invalid_input',
    `This task was given ${olds.join(', ')}, and it is unclear which of them ${stranger} replaces. Give it the name of that one, or send a new request.`,
  );
}

/** A new sheet or template takes the place of the old one. The message may name the old files, whose names must go on meaning nothing. */
export async function replaceFiles(
  { store, namespace }: App,
  request: TaskRequest,
  files: readonly string[],
): Promise<Required<Pick<TaskRequest, 'files' | 'former_files'>>> {
  const added = await store.artifacts.findMany(namespace, files);
  const earlier = await store.artifacts.findMany(namespace, request.files);
  const gone = earlier.filter((file) => isReplaced(file, earlier, added));
  // Of a file that was deleted even the kind is unknown, so any new one that replaces no other stands for it.
  const spare = added.map(kindOf).filter((kind) => !earlier.some((file) => kindOf(file) === kind));
  if (request.files.length - earlier.length > spare.length) {
    throw new OctavoError(
      'gone',
      'A file that this task was given was deleted, with the task that made it. Attach your own copy to a new request.',
    );
  }
  // A file takes the place of its namesake, since the request may speak of "the first sheet".
  const inPlace = earlier.flatMap((file) =>
    gone.includes(file) ? (added.find(({ filename }) => filename === file.filename)?.id ?? []) : file.id,
  );
  return {
    files: [...new Set([...inPlace, ...files])],
    former_files: [...new Set([...(request.former_files ?? []), ...gone.map(({ filename }) => filename)])],
  };
}
