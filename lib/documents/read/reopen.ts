import { extensionOf } from '@/lib/core/formats';
import { type Reading, readingOf } from '../reading';
import { readFile } from './read-file';
import type { NamedFile } from './reader';

/** Reads a file of ours as strictly as Office does, and throws on whatever would make it offer a repair. */
export async function reopen(file: NamedFile): Promise<Reading> {
  if (['docx', 'pptx', 'xlsx'].includes(extensionOf(file.filename))) {
    const [fault] = (await import('../package/check-package')).checkPackage(file.bytes);
    if (fault) throw new Error(fault);
  }
  return readingOf(await readFile(file, { textOnly: true }));
}
