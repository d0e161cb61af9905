import { z } from 'zod';
import { safeStem } from '@/lib/core/filename';
import type { OutputFormat } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { applyTemplate, type Setting } from '@/lib/documents/genres/apply-template';
import { allText } from '@/lib/documents/read/all-text';
import { readableAccent } from '@/lib/documents/themes/brand-colors';
import type { Document } from '@/lib/documents/tree';
import type { Look } from '@/lib/documents/write/write-document';
import { type Delivered, writeOrDegrade } from '@/lib/documents/write/write-or-degrade';
import { defineTool, inMemory, type Tool } from '../tool';

/** All that a request may say of how its file looks. */
export type Styling = Look & Setting & Pick<Document, 'issuer' | 'reference'>;

const inputSchema = z.object({
  document: inMemory<Document>(),
  look: inMemory<Styling>(),
  /** The file's name, less the extension. By default, its title. */
  stem: z.string().optional(),
});
export type RenderInput = z.infer<typeof inputSchema>;

export interface Rendered extends Delivered {
  filename: string;
  /** What the bytes were made from. */
  document: Document;
}

function setOut(document: Document, format: OutputFormat, look: Styling): Document {
  const { issuer = document.issuer, reference = document.reference, contents = document.contents } = look;
  const named = { ...document, issuer, reference };
  return format === 'docx' || format === 'pdf' ? applyTemplate(named, look) : { ...named, contents };
}

export function lookNotices(
  { color, logo, lender, cover }: Styling,
  format: OutputFormat,
  language: Language,
): Notice[] {
  const isPlain = format === 'md' || format === 'txt';
  const accent = color && readableAccent(color);
  const notices = [
    format !== 'docx' &&
      format !== 'pdf' &&
      cover !== undefined &&
      cover !== (format === 'pptx') && {
        code: 'cover_unused',
        en: `Only Word and PDF files have a choice of cover, so it was not applied to the .${format} file.`,
        zh: `只有 Word 和 PDF 文件可以选择是否带封面，.${format} 文件未作调整。`,
      },
    lender &&
      format !== 'docx' && {
        code: 'styles_unused',
        en: `${lender.filename} lends its styles only to a Word file, so the .${format} file does not have them.`,
        zh: `${lender.filename} 的样式只能用于 Word 文件，.${format} 文件未使用。`,
      },
    isPlain &&
      (logo || color) && {
        code: 'brand_unused',
        en: `A .${format} file has no logo or colour.`,
        zh: `.${format} 文件不含标志和颜色。`,
      },
    !isPlain &&
      color &&
      accent !== color.toUpperCase() && {
        code: 'color_darkened',
        en: `#${color} is too light to read as text, so it was darkened to #${accent}.`,
        zh: `#${color} 用作文字时过浅，已加深为 #${accent}。`,
      },
  ];
  return notices.flatMap((notice) => (notice ? { code: notice.code, message: notice[language] } : []));
}

export async function render({ document: given, look, stem }: RenderInput, format: OutputFormat): Promise<Rendered> {
  const document = setOut(given, format, look);
  const written = await writeOrDegrade(document, format, look);
  return {
    ...written,
    filename: `${safeStem(stem ?? document.title)}.${written.format}`,
    document,
    notices: [...lookNotices(look, written.format, document.language), ...written.notices],
  };
}

/** Numbering a Word file's contents is the slowest writing, at about 60 ms a page. This allows several times that. */
export function writingMs(document: Document): number {
  return allText(document).length / 4;
}

export function renderTool(format: OutputFormat): Tool<RenderInput, Rendered> {
  return defineTool({
    name: `write_${format}`,
    action: 'render',
    format,
    purpose: `lays the document out as .${format}`,
    usesModel: false,
    // Bytes are kept as artifacts instead, and are cheap to make again.
    stored: false,
    isLong: true,
    busyMs: ({ document }) => writingMs(document),
    input: inputSchema,
    output: inMemory<Rendered>(),
    run: (input) => render(input, format),
  });
}
