import { read, type WorkBook } from '@e965/xlsx';
import { expect } from 'vitest';
import { checkPackage } from '@/lib/documents/package/check-package';
import { openPackage } from '@/lib/documents/package/open-package';

/** A workbook as another library reads it. */
export function reread(bytes: Uint8Array): WorkBook {
  expect(checkPackage(bytes)).toEqual([]);
  return read(Buffer.from(bytes), { cellNF: true, cellStyles: true, sheetStubs: true });
}

export function partOf(bytes: Uint8Array, path: string): string {
  return openPackage({ filename: 'book.xlsx', bytes }, 'xlsx').text(`xl/${path}.xml`);
}
