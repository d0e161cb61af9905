import { readFile } from '@/lib/documents/read/read-file';
import type { NamedFile, Opened } from '@/lib/documents/read/reader';
import { defineTool, inMemory } from '../tool';

export const readFileTool = defineTool({
  name: 'read_file',
  action: 'read',
  purpose: 'reads a file’s content, and lists what it could not',
  usesModel: false,
  stored: false,
  isLong: true,
  busyMs: ({ bytes }) => bytes.length / 200,
  input: inMemory<NamedFile>(),
  output: inMemory<Opened>(),
  run: (file) => readFile(file),
});
