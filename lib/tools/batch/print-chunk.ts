import { messageOf } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import { printedValues } from '@/lib/documents/template/printed-values';
import type { Template } from '@/lib/documents/template/template';
import { verifyFilled } from '@/lib/documents/template/verify-filled';
import type { ToolContext } from '../tool';
import type { Batch } from './batch';
import { type Made, type Outcome, storePack, verified } from './maker';
import { fileIn, isIntact, packFiles } from './pack';
import { changedInStore, contentOf, type Filling } from './pack-jobs';

/** `lost` says what content the PDF lacks. */
type Printed = { bytes: Uint8Array; lost: string[] } | Error;

/** Without LibreOffice, a filled file is converted as any other: read, then laid out afresh. */
async function layOut(
  bytes: Uint8Array,
  { format }: Template,
  batch: Batch,
  notify: (notice: Notice) => void,
): Promise<Printed> {
  const { readFile } = await import('@/lib/documents/read/read-file');
  const { losesContent, writeDocument } = await import('@/lib/documents/write/write-document');
  try {
    const { document, losses } = await readFile({ filename: `${batch.title}.${format}`, bytes });
    // Black on white is nearest to what most templates look like.
    const written = await writeDocument(document, 'pdf', { ...batch.look, theme: batch.look.theme ?? 'academic' });
    for (const { isContent, message } of losses)
      if (!isContent) notify({ code: 'lost_look', message: message[batch.language] });
    const lost = [
      ...losses.flatMap(({ isContent, message }) => (isContent ? message[batch.language] : [])),
      ...written.notices.filter(losesContent).map(({ message }) => message),
    ];
    return { bytes: written.bytes, lost };
  } catch (error) {
    return new Error(messageOf(error));
  }
}

async function printAll(
  sources: readonly Uint8Array[],
  template: Template,
  batch: Batch,
  { batch: context, signal }: ToolContext,
): Promise<Printed[]> {
  if (context.office) {
    const { convertToPdf } = await import('@/lib/documents/office/convert-to-pdf');
    const pdfs = await convertToPdf(sources, { ...context.office, format: template.format, signal });
    return pdfs.map((bytes) => (bytes instanceof Error ? bytes : { bytes, lost: [] }));
  }
  const printed: Printed[] = [];
  for (const source of sources) {
    signal.throwIfAborted();
    printed.push(await layOut(source, template, batch, context.notify));
  }
  return printed;
}

/** Fills each file and prints it, then verifies the filled file and finds its row's values in the stored PDF. */
export async function printChunk(
  files: readonly Filling[],
  template: Template,
  batch: Batch,
  context: ToolContext,
): Promise<Made> {
  const { verifyPdf } = await import('@/lib/documents/office/verify-pdf');
  const start = performance.now();
  const sources = files.map((file) => fillTemplate(template, contentOf(file)));
  const pdfs = await printAll(sources, template, batch, context);
  const packed = packFiles(
    files.map(({ filename }, at) => {
      const pdf = pdfs[at];
      return { filename, bytes: pdf && !(pdf instanceof Error) ? pdf.bytes : new Uint8Array() };
    }),
  );
  const { id, pack } = await storePack(packed.pack, context.batch);
  const middle = performance.now();

  const outcomes: Outcome[] = [];
  for (const [at, file] of files.entries()) {
    const [{ filename }, content] = [file, contentOf(file)];
    const [pdf, source, place] = [pdfs[at], sources[at], packed.places[at]];
    if (pdf instanceof Error || !pdf || !source || !place) {
      outcomes.push({ status: 'failed', failedAt: 'make', note: pdf instanceof Error ? pdf.message : '' });
      continue;
    }
    const fault = verifyFilled(template, content, source) ?? (isIntact(pack, filename, place) ? null : changedInStore);
    // A value that a text box clips is the template's doing, and the user must see the file to mend it.
    const doubt =
      fault === null &&
      (pdf.lost.join(' ') || (await verifyPdf(fileIn(pack, place), printedValues(template, content), batch.language)));
    outcomes.push(doubt ? { status: 'needs_review', note: doubt, place } : verified(place, fault, batch.language));
  }
  return { id, pack, outcomes, ms: { make: middle - start, verify: performance.now() - middle } };
}
