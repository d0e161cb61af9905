import { strFromU8, unzipSync } from 'fflate';
import type { OutputFormat } from '@/lib/core/formats';
import { reopen as reopenFile } from '@/lib/documents/read/reopen';
import type { Reading } from '@/lib/documents/reading';
import type { Block, Document } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';

export function documentOf(blocks: Block[], title = '测试'): Document {
  return { title, language: 'zh', blocks };
}

export async function reopen(document: Document, format: OutputFormat): Promise<Reading> {
  return readBack((await writeDocument(document, format)).bytes, format);
}

export function partOf(bytes: Uint8Array, path: string): string {
  const file = unzipSync(bytes)[path];
  if (!file) throw new Error(`${path} is not in the file.`);
  return strFromU8(file);
}

export function readBack(bytes: Uint8Array, format: OutputFormat): Promise<Reading> {
  return reopenFile({ filename: `test.${format}`, bytes });
}
