import type { OutputFormat } from '@/lib/core/formats';
import type { Notice } from '@/lib/core/notice';
import { type Brand, chooseTheme } from '../themes/choose-theme';
import type { Document } from '../tree';
import { cleanDocument } from './clean-document';
import type { WriteOptions, Writer, Written } from './writer';

const writers: Record<OutputFormat, () => Promise<Writer>> = {
  docx: async () => (await import('./docx/write-docx')).writeDocx,
  pdf: async () => (await import('./pdf/write-pdf')).writePdf,
  pptx: async () => (await import('./pptx/write-pptx')).writePptx,
  xlsx: async () => (await import('./xlsx/write-xlsx')).writeXlsx,
  md: async () => (await import('./plain/write-md')).writeMd,
  txt: async () => (await import('./plain/write-txt')).writeTxt,
};

/** Whether a writer's notice says that content is missing from the file, cannot be read in it, or was left unfilled. */
export function losesContent({ code }: Notice): boolean {
  const unusable = ['missing_glyphs', 'slide_overflow', 'table_cramped', 'wide_table', 'lender_unfilled'];
  return code.startsWith('lost_') || unusable.includes(code);
}

export type Look = Brand & WriteOptions;

export async function writeDocument(document: Document, format: OutputFormat, look: Look = {}): Promise<Written> {
  const write = await writers[format]();
  const cleaned = cleanDocument(document);
  const { bytes, notices } = await write(cleaned.document, chooseTheme(look), look);
  return { bytes, notices: [...cleaned.notices, ...notices] };
}
