import { messageOf, OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { Reading } from '../reading';

type Reader = (bytes: Uint8Array) => Reading | Promise<Reading>;

const readers: Record<OutputFormat, () => Promise<Reader>> = {
  docx: async () => (await import('./read-docx')).readDocx,
  pdf: async () => (await import('./read-pdf')).readPdf,
  pptx: async () => (await import('./read-pptx')).readPptx,
  md: async () => (await import('./read-md')).readMd,
  txt: async () => (await import('./read-txt')).readTxt,
};

export async function readDocument(bytes: Uint8Array, format: OutputFormat): Promise<Reading> {
  const read = await readers[format]();
  try {
    return await read(bytes);
  } catch (cause) {
    throw new OctavoError('invalid_input', `This ${format} file cannot be read: ${messageOf(cause)}`, { cause });
  }
}
