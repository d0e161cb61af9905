import { OctavoError } from '@/lib/core/errors';
import { stemOf } from '@/lib/core/formats';
import { fold } from '@/lib/core/text';
import type { NamedFile } from '@/lib/documents/read/reader';
import type { Workspace } from './agent-tool';

/** The file by this name, whatever folder is put before it, and with or without its extension. */
export function findFile({ files }: Pick<Workspace, 'files'>, name: string): NamedFile {
  const wanted = fold(name.replace(/^.*[/\\]/, ''));
  const alike = [...files.values()].filter(({ filename }) => [filename, stemOf(filename)].map(fold).includes(wanted));
  const file = files.get(name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (file) return file;
  const names = [...files.keys()].join(', ');
  throw new OctavoError(
    'not_found',
    `There is no file "${name}". ${names ? `The files are: ${names}.` : 'The task has no files.'}`,
  );
}
