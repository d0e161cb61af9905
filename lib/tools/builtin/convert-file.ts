import { isOctavoError, messageOf } from '@/lib/core/errors';
import { safeStem } from '@/lib/core/filename';
import { extensionOf, type OutputFormat, sheetExtensions, stemOf } from '@/lib/core/formats';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { asSlides } from '@/lib/documents/convert/as-slides';
import { withoutComments } from '@/lib/documents/convert/without-comments';
import type { Loss, NamedFile, Opened } from '@/lib/documents/read/reader';
import { weighDocument } from '@/lib/documents/weigh-document';
import { needMemory } from '@/lib/system/memory';
import type { Office } from '../batch/batch';
import { defineTool, inMemory } from '../tool';
import { type Rendered, render, type Styling, writingMs } from './render';

export interface Conversion extends Opened {
  file: NamedFile;
  format: OutputFormat;
  look: Styling;
  options: SheetOptions;
  /** By default the copy is named like the original. */
  filename?: string;
}

export interface Converted extends Rendered {
  losses: Loss[];
  /** LibreOffice made it, so its text is in the order of its pages and not of the tree. */
  isPrinted: boolean;
}

export function isRestyled(look: Styling): boolean {
  return Object.values(look).some(Boolean);
}

/** Through the tree, which keeps the content and sets it out afresh. */
async function rewrite(conversion: Conversion): Promise<Converted> {
  const { file, format, look, options } = conversion;
  needMemory(file.filename, weighDocument(conversion.document, format));
  const { splitTables } = await import('@/lib/documents/convert/split-tables');
  let opened: Opened = conversion;
  if (format === 'pptx') opened = { ...opened, document: asSlides(opened.document, file, options.encoding) };
  else if (format !== 'md' && extensionOf(file.filename) === 'md')
    opened = await withoutComments(opened, file, options.encoding);
  const { document, losses } = splitTables(opened, format, look);
  const rendered = await render({ document, look, stem: stemOf(conversion.filename ?? file.filename) }, format);
  return { ...rendered, losses, isPrinted: false };
}

async function print(conversion: Conversion, office: Office, signal: AbortSignal): Promise<Converted> {
  const { file } = conversion;
  const { convertToPdf } = await import('@/lib/documents/office/convert-to-pdf');
  const { printedPart, unprinted } = await import('@/lib/documents/convert/unprinted');
  const format = extensionOf(file.filename) === 'pptx' ? 'pptx' : 'docx';
  const [bytes] = await convertToPdf([file.bytes], { ...office, format, signal });
  if (!(bytes instanceof Uint8Array)) throw bytes;
  const filename = `${safeStem(stemOf(conversion.filename ?? file.filename))}.pdf`;
  return {
    filename,
    bytes,
    format: 'pdf',
    document: printedPart(conversion),
    notices: [],
    degraded: null,
    losses: unprinted(conversion),
    isPrinted: true,
  };
}

async function toPdf(conversion: Conversion, office: Office | null, signal: AbortSignal): Promise<Converted> {
  let reason = { en: 'LibreOffice is not installed', zh: '未安装 LibreOffice' };
  try {
    if (office) return await print(conversion, office, signal);
  } catch (error) {
    if (signal.aborted) throw error;
    reason = { en: `LibreOffice failed (${messageOf(error)})`, zh: `LibreOffice 转换失败（${messageOf(error)}）` };
  }
  const converted = await rewrite(conversion);
  const message = {
    en: `${reason.en}, so the PDF has Octavo’s own layout and not the file’s.`,
    zh: `${reason.zh}，PDF 采用 Octavo 自己的版式，未保留原文件的版式。`,
  };
  return { ...converted, losses: [{ code: 'own_layout', message, isContent: false }, ...converted.losses] };
}

async function toTypedWorkbook(conversion: Conversion): Promise<Converted> {
  const { file, document, look, options } = conversion;
  try {
    const { toWorkbook } = await import('@/lib/documents/convert/to-workbook');
    const filename = `${safeStem(stemOf(conversion.filename ?? file.filename))}.xlsx`;
    const { losses, ...written } = await toWorkbook(file, look, options);
    // The names of the file and its sheets stand in the tree, but in no cell.
    const title = document.title === stemOf(file.filename) ? '' : document.title;
    const cells = { ...document, title, blocks: document.blocks.filter(({ type }) => type !== 'heading') };
    const message = {
      en: 'The cells keep their places, so there is no logo, issuer or reference above them.',
      zh: '单元格保持原位，因此未添加标志、发文单位或文号。',
    };
    const unused = (look.logo ?? look.issuer ?? look.reference) ? [{ code: 'look', message, isContent: false }] : [];
    return {
      ...written,
      losses: [...losses, ...unused],
      filename,
      format: 'xlsx',
      document: cells,
      degraded: null,
      isPrinted: false,
    };
  } catch (error) {
    if (isOctavoError(error)) throw error;
    return {
      ...(await rewrite({ ...conversion, format: 'md' })),
      degraded: { from: 'xlsx', reason: messageOf(error) },
    };
  }
}

export function convertFile(conversion: Conversion, office: Office | null, signal: AbortSignal): Promise<Converted> {
  const { file, format, look } = conversion;
  const from = extensionOf(file.filename);
  if (format === 'xlsx' && sheetExtensions.includes(from)) return toTypedWorkbook(conversion);
  const keepsLayout = format === 'pdf' && (from === 'docx' || from === 'pptx') && !isRestyled(look);
  return keepsLayout ? toPdf(conversion, office, signal) : rewrite(conversion);
}

export const convertFileTool = defineTool({
  name: 'convert_file',
  action: 'convert',
  purpose: 'writes the file in another format, and lists what that loses',
  usesModel: false,
  stored: false,
  isLong: true,
  busyMs: ({ document }) => writingMs(document),
  input: inMemory<Conversion>(),
  output: inMemory<Converted>(),
  run: (conversion, { batch, signal }) => convertFile(conversion, batch.office, signal),
});
