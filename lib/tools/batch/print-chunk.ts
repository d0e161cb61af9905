import { OctavoError } from '@/lib/core/errors';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import { printedValues } from '@/lib/documents/template/printed-values';
import type { Template } from '@/lib/documents/template/template';
import { verifyFilled } from '@/lib/documents/template/verify-filled';
import type { ToolContext } from '../tool';
import type { Batch, Office } from './batch';
import { type Made, type Outcome, storePack, verified } from './maker';
import { fileIn, isIntact, packFiles } from './pack';
import { changedInStore, contentOf, type Filling } from './pack-jobs';

export function requireOffice(office: Office | null): Office {
  if (office) return office;
  throw new OctavoError(
    'unsupported',
    'A template keeps its layout as PDF only through LibreOffice, which was not found. Install it, or leave the format as the template’s own.',
  );
}

/** Fills and verifies each file, has LibreOffice print the sound ones, and then finds each row's values in its PDF. */
export async function printChunk(
  files: readonly Filling[],
  template: Template,
  { language }: Batch,
  { batch: context, signal }: ToolContext,
): Promise<Made> {
  const { convertToPdf } = await import('@/lib/documents/office/convert-to-pdf');
  const { verifyPdf } = await import('@/lib/documents/office/verify-pdf');
  const start = performance.now();
  const sources = files.map((file) => fillTemplate(template, contentOf(file)));
  const pdfs = await convertToPdf(sources, { ...requireOffice(context.office), format: template.format, signal });
  const packed = packFiles(
    files.map(({ filename }, at) => ({
      filename,
      bytes: pdfs[at] instanceof Uint8Array ? pdfs[at] : new Uint8Array(),
    })),
  );
  const { id, pack } = await storePack(packed.pack, context);
  const middle = performance.now();

  const outcomes: Outcome[] = [];
  for (const [at, file] of files.entries()) {
    const [{ filename }, content] = [file, contentOf(file)];
    const [pdf, source, place] = [pdfs[at], sources[at], packed.places[at]];
    if (pdf instanceof Error || !source || !place) {
      outcomes.push({ status: 'failed', failedAt: 'make', note: pdf instanceof Error ? pdf.message : '' });
      continue;
    }
    const fault = verifyFilled(template, content, source) ?? (isIntact(pack, filename, place) ? null : changedInStore);
    // A value that a text box clips is the template's doing, and the user must see the file to mend it.
    const doubt = fault === null && (await verifyPdf(fileIn(pack, place), printedValues(template, content)));
    outcomes.push(doubt ? { status: 'needs_review', note: doubt, place } : verified(place, fault, language));
  }
  return { id, pack, outcomes, ms: { make: middle - start, verify: performance.now() - middle } };
}
