import { OctavoError } from '@/lib/core/errors';
import { extensionOf, pictureExtensions, readableExtensions } from '@/lib/core/formats';
import { unreadable } from '@/lib/documents/read/read-file';
import type { NamedFile } from '@/lib/documents/read/reader';
import type { Run } from '../run';

export interface Attachment extends NamedFile {
  fileId: string;
}

export async function loadAttachment({ store, task }: Run, fileId: string): Promise<Attachment> {
  const { artifact, bytes } = await store.artifacts.read(task.namespace, fileId);
  const { filename } = artifact;
  if (![...readableExtensions, ...pictureExtensions].includes(extensionOf(filename))) throw unreadable(filename);
  return { fileId, filename, bytes };
}

export function ofKind(files: readonly Attachment[], extensions: readonly string[]): Attachment[] {
  return files.filter(({ filename }) => extensions.includes(extensionOf(filename)));
}

export function onlyOne(kind: string, [first, second]: readonly Attachment[]): Attachment | undefined {
  if (!second) return first;
  throw new OctavoError(
    'unsupported',
    `A task takes one ${kind}, and this has ${first?.filename} and ${second.filename}. Combine them, or run a task for each.`,
  );
}
