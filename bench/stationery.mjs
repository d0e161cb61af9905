// The look that the project's own templates share.
import { Document, Footer, Header, Packer, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx';

/** @typedef {import('docx').ITableCellOptions} CellOptions */

export const colors = { accent: '1F4478', tint: 'EEF3F9', text: '1F2733', muted: '5F6B7A', rule: 'D8DEE6' };
export const hairline = /** @type {const} */ ({ style: 'single', size: 4, color: colors.rule });
export const accentLine = /** @type {const} */ ({ style: 'single', size: 12, color: colors.accent });
export const tinted = /** @type {const} */ ({ type: 'clear', fill: colors.tint });

const none = /** @type {const} */ ({ style: 'nil' });
/** A4 less its margins, in twips. */
const textWidth = 9000;

/**
 * Cuts each tag in two, as Word does when someone edits it.
 * @param {string} text
 * @param {string} [tagStyle] The character style of the tags that show a value.
 */
export function runs(text, tagStyle) {
  return text.split(/(\{\{[^#^/].*?\}\})/).flatMap((part, index) => {
    if (index % 2 === 0) return part ? [new TextRun(part)] : [];
    return [part.slice(0, 3), part.slice(3)].map((half) => new TextRun({ text: half, style: tagStyle }));
  });
}

/**
 * @param {string} text
 * @param {string} style
 * @param {import('docx').IParagraphOptions} [options]
 */
export function line(text, style, options) {
  return new Paragraph({ style, children: runs(text), ...options });
}

/**
 * @param {number[]} shares Each column's percentage of the width.
 * @param {CellOptions[][]} rows
 * @param {{ borders?: import('docx').ITableBordersOptions, headed?: boolean }} [options]
 */
export function table(shares, rows, { borders, headed } = {}) {
  return new Table({
    layout: 'fixed',
    width: { type: 'dxa', size: textWidth },
    columnWidths: shares.map((share) => (textWidth * share) / 100),
    margins: { top: 90, bottom: 90, left: 140, right: 140 },
    borders: {
      top: none,
      bottom: none,
      left: none,
      right: none,
      insideHorizontal: none,
      insideVertical: none,
      ...borders,
    },
    rows: rows.map(
      (cells, index) =>
        new TableRow({
          cantSplit: true,
          tableHeader: (headed && index === 0) || undefined,
          children: cells.map((cell) => new TableCell(cell)),
        }),
    ),
  });
}

/**
 * @param {object} template
 * @param {string} template.title
 * @param {TextRun[]} [template.header]
 * @param {TextRun[]} template.footer
 * @param {(Paragraph | Table)[]} template.body
 */
export function packTemplate({ title, header, footer, body }) {
  const font = { ascii: 'Arial', hAnsi: 'Arial', eastAsia: 'Microsoft YaHei' };
  /** @type {(id: string, run: import('docx').IRunStylePropertiesOptions, paragraph?: import('docx').IParagraphStylePropertiesOptions) => import('docx').IParagraphStyleOptions} */
  const style = (id, run, paragraph) => ({ id, name: id, run, paragraph });
  const document = new Document({
    title,
    creator: 'Octavo',
    lastModifiedBy: 'Octavo',
    styles: {
      default: {
        document: { run: { font, size: 21, color: colors.text, language: { value: 'en-GB', eastAsia: 'zh-CN' } } },
        title: { run: { size: 56, bold: true, color: colors.accent }, paragraph: { spacing: { after: 120 } } },
        heading1: {
          run: { size: 24, bold: true, color: colors.accent },
          paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 380, after: 100 } },
        },
      },
      paragraphStyles: [
        style(
          'Prose',
          {},
          {
            spacing: { after: 100, line: 440, lineRule: 'exact' },
            alignment: 'both',
            indent: { firstLine: 420 },
          },
        ),
        style('Cell', { size: 20 }, { spacing: { line: 300, lineRule: 'exact' } }),
        style('Label', { size: 18, color: colors.muted }, { spacing: { line: 300, lineRule: 'exact' } }),
        style('Lead', { size: 24, bold: true, color: colors.accent }, { spacing: { line: 340, lineRule: 'exact' } }),
        style('Margin', { size: 16, color: colors.muted }),
      ],
      characterStyles: [{ id: 'Entry', name: 'Entry', run: { color: colors.accent, underline: {} } }],
    },
    sections: [
      {
        properties: { page: { margin: { top: 1500, bottom: 1400, left: 1453, right: 1453 } } },
        headers: header && {
          default: new Header({ children: [new Paragraph({ style: 'Margin', alignment: 'right', children: header })] }),
        },
        footers: {
          default: new Footer({
            children: [new Paragraph({ style: 'Margin', alignment: 'center', children: footer })],
          }),
        },
        children: body,
      },
    ],
  });
  return Packer.toBuffer(document);
}
