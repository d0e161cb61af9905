import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { itemLabel } from '@/lib/documents/list-marker';
import { readPdf } from '@/lib/documents/read/pdf/read-pdf';
import { type Block, type List, plainText, type Table } from '@/lib/documents/tree';

export type Pdf = PDFKit.PDFDocument;

export async function drawPdf(draw: (pdf: Pdf) => void, options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const pdf = new PDFDocument({ size: 'A4', margin: 60, ...options });
  draw(pdf.fontSize(10));
  pdf.end();
  return buffer(pdf);
}

export const open = async (bytes: Uint8Array) => readPdf({ filename: 'paper.pdf', bytes });

export async function readDrawn(draw: (pdf: Pdf) => void, options?: PDFKit.PDFDocumentOptions) {
  const { document, losses } = await open(await drawPdf(draw, options));
  return { document, losses, codes: losses.map((loss) => loss.code), lines: outline(document.blocks) };
}

export function put(pdf: Pdf, text: string, x: number, y: number): void {
  pdf.text(text, x, y, { lineBreak: false });
}

/** A file of one page, from its operators and the dictionary of its font `/F`. */
export function handwrittenPdf(content: string, font: string, pageEntries = ''): Buffer {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R/H 6 0 R>>>>${pageEntries}>>`,
    `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    font,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
  ];
  let file = '%PDF-1.4\n';
  const entries = objects.map((object, at) => {
    const entry = `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const table = `xref\n0 7\n0000000000 65535 f \n${entries.join('')}trailer\n<</Size 7/Root 1 0 R>>`;
  return Buffer.from(`${file}${table}\nstartxref\n${file.length}\n%%EOF\n`, 'latin1');
}

export function rowsOf(table: Table): string[][] {
  return [table.columns.map((column) => column.title), ...table.rows, ...(table.total ? [table.total] : [])];
}

/** Every text, a line each, with a sign of what it is. A chart and a caption of nothing are notes. */
export function outline(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block): string[] => {
    switch (block.type) {
      case 'heading':
        return [`${'#'.repeat(block.level)} ${block.text}`];
      case 'paragraph':
        return [(block.style === 'note' ? '~ ' : '') + plainText(block.content)];
      case 'list':
        return items(block, 0);
      case 'table':
        return [...(block.caption ? [`: ${block.caption}`] : []), ...rowsOf(block).map((row) => `|${row.join('|')}|`)];
      case 'chart':
        return [`~ ${block.title}`];
      case 'figures':
        return block.items.map(({ label, value }) => `${label} = ${value}`);
      case 'image':
        return [`![${block.alt}] ${block.caption ?? ''}`.trim()];
      case 'notes':
        return [`~ ${block.text}`];
      case 'break':
        return [];
      default:
        return block satisfies never;
    }
  });
}

function items(list: List, depth: number): string[] {
  return list.items.flatMap((item, at) => [
    `${'  '.repeat(depth)}${list.ordered ? itemLabel(list, at, depth) : '-'} ${plainText(item.content)}`,
    ...(item.children ? items(item.children, depth + 1) : []),
  ]);
}
