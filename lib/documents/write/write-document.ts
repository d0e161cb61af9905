import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import { business } from '../themes/business';
import type { Document } from '../tree';
import { cleanDocument } from './clean-document';
import type { Writer, Written } from './writer';

const writers: Partial<Record<OutputFormat, () => Promise<Writer>>> = {
  md: async () => (await import('./plain/write-md')).writeMd,
  txt: async () => (await import('./plain/write-txt')).writeTxt,
};

export async function writeDocument(document: Document, format: OutputFormat): Promise<Written> {
  const write = await writers[format]?.();
  if (!write) throw new OctavoError('unsupported', `Octavo cannot write ${format} files.`);
  const cleaned = cleanDocument(document);
  const { bytes, notices } = await write(cleaned.document, business);
  return { bytes, notices: [...cleaned.notices, ...notices] };
}
