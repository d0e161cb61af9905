import { isOctavoError, messageOf } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { Degraded } from '@/lib/core/task';
import type { Document } from '../tree';
import { type Look, writeDocument } from './write-document';
import type { Written } from './writer';

const standIns: Partial<Record<OutputFormat, OutputFormat>> = { docx: 'md', pdf: 'txt', pptx: 'md', xlsx: 'md' };

export interface Delivered extends Written {
  format: OutputFormat;
  degraded: Degraded | null;
}

/** When a writer cannot load or fails, the text is still delivered, in a plain format. Bad input is refused as ever. */
export async function writeOrDegrade(document: Document, format: OutputFormat, look: Look): Promise<Delivered> {
  try {
    return { ...(await writeDocument(document, format, look)), format, degraded: null };
  } catch (error) {
    const standIn = standIns[format];
    if (!standIn || (isOctavoError(error) && error.code !== 'internal')) throw error;
    const degraded = { from: format, reason: messageOf(error) };
    return { ...(await writeDocument(document, standIn)), format: standIn, degraded };
  }
}
