import { displayWidth, padToWidth } from '@/lib/core/display-width';
import type { Language } from '@/lib/core/language';
import { type Block, type Document, type Inline, plainText, type Table } from '../../tree';
import { chartMarks, underlines } from '../../txt-marks';
import { type FlatItem, flattenList } from '../flatten-list';
import type { Written } from '../writer';
import { textBars } from './text-bars';

export function writeTxt(document: Document): Written {
  const rule = underline(document.title, underlines[1]);
  const title = [rule, document.title || ' ', rule, ...(document.subtitle ? [document.subtitle] : [])];
  const chunks = [title, ...document.blocks.flatMap((block) => toChunks(block, document.language))];
  const text = chunks.map((lines) => lines.join('\n')).join('\n\n');
  return { bytes: new TextEncoder().encode(`${text}\n`), notices: [] };
}

/** A chunk is a run of lines with an empty line on each side. */
function toChunks(block: Block, language: Language): string[][] {
  switch (block.type) {
    case 'heading':
      return [[block.text, underline(block.text, underlines[block.level])]];
    case 'paragraph': {
      const indent = block.style === 'quote' ? '    ' : '';
      // An empty line would end the paragraph.
      const lines = plainText(block.content)
        .split('\n')
        .map((line) => indent + line || ' ');
      return [lines, ...linkTargets(block.content)];
    }
    case 'list': {
      const items = flattenList(block);
      return [items.flatMap(itemLines), ...linkTargets(items.flatMap((item) => item.content))];
    }
    case 'table':
      return [[...(block.caption ? [block.caption] : []), ...tableLines(block)]];
    case 'chart':
      return [[`${chartMarks[language]} ${block.title}`, ...textBars(block).map((line) => `  ${line}`)]];
    case 'figures':
      return [block.items.map(({ label, value }) => `  * ${label}: ${value}`)];
    default:
      return block satisfies never;
  }
}

function underline(text: string, mark: string): string {
  return mark.repeat(Math.max(3, displayWidth(text)));
}

function linkTargets(content: readonly Inline[]): string[][] {
  const targets = new Set(content.flatMap(({ link, text }) => (link && !link.endsWith(text) ? [`<${link}>`] : [])));
  return targets.size > 0 ? [[...targets]] : [];
}

function itemLines({ content, depth, number }: FlatItem): string[] {
  const marker = `${' '.repeat(2 + depth * 4)}${number === null ? '-' : `${number}.`} `;
  // Markers stand at columns 2, 6, 10 and so on, so an item's further lines never do.
  const hanging = ' '.repeat(marker.length + (marker.length % 4 === 2 ? 1 : 0));
  return plainText(content)
    .split('\n')
    .map((line, index) => (index === 0 ? marker : hanging) + line);
}

function tableLines({ columns, rows, total }: Table): string[] {
  const flat = (cell = '') => cell.replaceAll('\n', ' ');
  const header = columns.map((column) => column.title);
  const all = [header, ...rows, total ?? []];
  const widths = columns.map((_, at) => all.reduce((most, row) => Math.max(most, displayWidth(flat(row[at]))), 1));
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`;
  const line = (row: string[]) =>
    `| ${widths.map((width, at) => padToWidth(flat(row[at]), width, columns[at]?.align)).join(' | ')} |`;
  return [rule, line(header), rule, ...rows.map(line), ...(total ? [rule, line(total)] : []), rule];
}
