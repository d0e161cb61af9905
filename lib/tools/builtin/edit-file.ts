import type { Edited, EditOptions } from '@/lib/documents/edit/editor';
import { editorFor } from '@/lib/documents/edit/editor-for';
import type { NamedFile } from '@/lib/documents/read/reader';
import { defineTool, inMemory } from '../tool';

export interface EditResult extends Pick<Edited, 'changes' | 'notices' | 'faults'> {
  /** `previous` is the id of the file of which it is the next version. */
  files: (NamedFile & { previous?: string })[];
}

interface EditOrder {
  file: NamedFile & { fileId: string };
  edits: readonly unknown[];
  options: EditOptions;
  /** The new version's name, when it is not the old one's. */
  filename?: string;
}

export async function applyEdits({ file, edits, options, filename = file.filename }: EditOrder): Promise<EditResult> {
  const { bytes, others, ...told } = await (await editorFor(file)).apply(file, edits, options);
  const version = bytes ? [{ filename, bytes, previous: file.fileId }] : [];
  return { ...told, files: [...version, ...others] };
}

export const editFileTool = defineTool({
  name: 'edit_file',
  action: 'edit',
  purpose: 'changes the file in place, and reopens it to see that nothing else changed',
  usesModel: false,
  stored: false,
  isLong: true,
  busyMs: ({ file }) => file.bytes.length / 50,
  input: inMemory<EditOrder>(),
  output: inMemory<EditResult>(),
  run: applyEdits,
});
