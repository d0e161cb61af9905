import { strToU8, unzipSync, zipSync } from 'fflate';
import { itemLabel } from '@/lib/documents/list-marker';
import { readDocx } from '@/lib/documents/read/docx/read-docx';
import { plainText } from '@/lib/documents/tree';
import { paragraph, run, wordFile } from '../join/word-files';

export const line = (text, properties = '', look = '') => paragraph(run(text, look), properties);
export const styled = (id, text) => line(text, `<w:pStyle w:val="${id}"/>`);
export const style = (id, name, inner = '') =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${inner}</w:style>`;
export const cell = (inner, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${inner}</w:tc>`;
export const grid = (properties, ...rows) =>
  `<w:tbl><w:tblPr>${properties}</w:tblPr>${rows.map((cells) => `<w:tr>${cells.map((each) => (each.startsWith('<') ? each : cell(line(each)))).join('')}</w:tr>`).join('')}</w:tbl>`;
export const link = (id, kind, target, mode = '') =>
  `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${target}" ${mode}/>`;

/** Reads a small Word file. `extra` holds further parts, by their paths. */
export async function read(body, parts = {}, links = '', extra = {}) {
  const added = Object.entries(extra).map(([path, part]) => [path, typeof part === 'string' ? strToU8(part) : part]);
  const bytes = zipSync({ ...unzipSync(wordFile(body, parts, links)), ...Object.fromEntries(added) });
  const { document, losses } = await readDocx({ filename: 'a.docx', bytes });
  return { ...document, losses, lost: losses.map(({ code }) => code), lines: linesOf(document.blocks) };
}

/** Each heading, paragraph and item as a page shows it. */
export function linesOf(blocks, depth = 0) {
  return blocks.flatMap((block) => {
    if (block.type === 'heading') return `${'#'.repeat(block.level)} ${block.text}`;
    if (block.type !== 'list') return block.type === 'paragraph' ? plainText(block.content) : `<${block.type}>`;
    return block.items.flatMap(({ content, children }, index) => [
      `${'  '.repeat(depth)}${block.ordered ? itemLabel(block, index, depth) : '•'} ${plainText(content)}`,
      ...linesOf(children ? [children] : [], depth + 1),
    ]);
  });
}
