import type { OutputFormat } from '@/lib/core/formats';
import { business } from '../themes/business';
import type { Document } from '../tree';
import { cleanDocument } from './clean-document';
import type { Writer, Written } from './writer';

const writers: Record<OutputFormat, () => Promise<Writer>> = {
  docx: async () => (await import('./docx/write-docx')).writeDocx,
  pdf: async () => (await import('./pdf/write-pdf')).writePdf,
  pptx: async () => (await import('./pptx/write-pptx')).writePptx,
  md: async () => (await import('./plain/write-md')).writeMd,
  txt: async () => (await import('./plain/write-txt')).writeTxt,
};

export async function writeDocument(document: Document, format: OutputFormat): Promise<Written> {
  const write = await writers[format]();
  const cleaned = cleanDocument(document);
  const { bytes, notices } = await write(cleaned.document, business);
  return { bytes, notices: [...cleaned.notices, ...notices] };
}
