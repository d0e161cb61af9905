import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { OutputFormat } from '@/lib/core/formats';
import { readDocument } from '@/lib/documents/read/read-document';
import type { Part } from '@/lib/documents/reading';
import type { Document } from '@/lib/documents/tree';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { writeDocument } from '@/lib/documents/write/write-document';
import { anyDocument } from './any-document';
import { expectedParts } from './expected-parts';

/** Plain text cannot mark a note or break a line inside a cell. */
function asFormatTells(parts: Part[], format: OutputFormat): Part[] {
  if (format !== 'txt') return parts;
  return parts.map((part) => {
    if (part.type === 'label') return { ...part, type: 'paragraph' };
    if (part.type !== 'table') return part;
    return { ...part, rows: part.rows.map((row) => row.map((cell) => cell.replaceAll('\n', ' '))) };
  });
}

async function expectRoundTrip(document: Document, format: OutputFormat): Promise<void> {
  const reading = await readDocument((await writeDocument(document, format)).bytes, format);
  const cleaned = cleanDocument(document).document;
  expect(reading.title).toBe(cleaned.title);
  expect(asFormatTells(reading.parts, format)).toEqual(asFormatTells(expectedParts(cleaned), format));
}

describe.each(['md', 'txt'] as const)('reading back a %s file', (format) => {
  it('gives every part of any tree, whole and in order', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, (document) => expectRoundTrip(document, format)),
      { seed: 7, numRuns: Number(process.env.ROUND_TRIPS ?? 20) },
    );
  });
});
