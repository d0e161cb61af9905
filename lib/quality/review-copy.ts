import { messageOf } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { verifyPdf } from '@/lib/documents/office/verify-pdf';
import { reopen } from '@/lib/documents/read/reopen';
import { textsIn } from '@/lib/documents/texts-in';
import type { Block, Inline } from '@/lib/documents/tree';
import { flattenList } from '@/lib/documents/write/flatten-list';
import { checkFormat, checkOpens, checkRendering, textsMissing } from './checks/rendering';
import { passagesOf, textOf } from './passages';
import type { WrittenFile } from './review-file';

/** The pieces that a page shows unbroken. A footnote's mark, a blank's rule and a tab's leader are drawn in many ways. */
function printedPieces(block: Block): string[] {
  const ofRuns = (content: readonly Inline[]) => content.flatMap(({ text, script }) => (script ? [] : text));
  if (block.type === 'paragraph') return ofRuns(block.content);
  if (block.type === 'list') return flattenList(block).flatMap(({ content }) => ofRuns(content));
  if (block.type === 'table') return [block.columns.map(({ title }) => title), ...block.rows, block.total ?? []].flat();
  return block.type === 'heading' ? textsIn(block) : [];
}

async function missingFrom(file: WrittenFile & { isPrinted: boolean }, language: Language): Promise<string[]> {
  const { document } = file;
  if (!file.isPrinted) return textsMissing(document, textOf(passagesOf(await reopen(file))));
  const pieces = [document.title, ...document.blocks.flatMap(printedPieces)].flatMap((text) =>
    text.split(/[^\p{L}\p{N}\p{M} ]+/u),
  );
  return [(await verifyPdf(file.bytes, pieces, language)) ?? []].flat();
}

/** A converted file is the user's own writing, so it is only held to its original. */
export async function reviewCopy(file: WrittenFile & { isPrinted: boolean }, language: Language): Promise<Check[]> {
  try {
    const missing = await missingFrom(file, language);
    return [
      checkOpens(file.filename, null, language),
      checkRendering(missing, file.notices, language),
      ...checkFormat(file, language),
    ];
  } catch (error) {
    return [checkOpens(file.filename, messageOf(error), language)];
  }
}
