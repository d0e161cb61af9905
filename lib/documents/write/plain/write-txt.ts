import { displayWidth } from '@/lib/core/display-width';
import type { Language } from '@/lib/core/language';
import { hidesAddress } from '../../inlines';
import type { Theme } from '../../themes/theme';
import type { Block, Document, Inline, List, Table } from '../../tree';
import { chartMarks, marginRule, markedText, underlines } from '../../txt-marks';
import type { Written } from '../writer';
import { labelOf, pictureLine } from './plain-labels';
import { plainNotices } from './plain-notices';
import { textBars } from './text-bars';
import { textTable } from './text-table';
import { timelineTable } from './timeline-table';

export function writeTxt(document: Document, theme: Theme): Written {
  const { header, issuer, reference, title, subtitle, footer } = document;
  const rule = title && underline(title, underlines[1]);
  const chunks = [
    header ? [header, marginRule] : [],
    present(issuer, reference, rule, title, rule, subtitle),
    ...document.blocks.flatMap((block) => toChunks(block, document.language)),
    footer ? [marginRule, footer] : [],
  ].filter((lines) => lines.length > 0);
  const text = chunks.map((lines) => lines.join('\n')).join('\n\n');
  return { bytes: new TextEncoder().encode(`${text}\n`), notices: plainNotices(document, theme, 'txt', () => true) };
}

function present(...lines: (string | undefined)[]): string[] {
  return lines.filter((line): line is string => Boolean(line));
}

/** A chunk is a run of lines with an empty line on each side. */
function toChunks(block: Block, language: Language): string[][] {
  switch (block.type) {
    case 'heading':
      return [[block.text, underline(block.text, underlines[block.level])]];
    case 'paragraph':
      return [linesOf(markedText(block.content), block.style === 'quote' ? '    ' : ''), linkTargets(block.content)];
    case 'list':
      return [listLines(block, 0), linkTargets(contentOf(block))];
    case 'table':
      return tableChunks(block);
    case 'chart':
      return [[`${chartMarks[language]} ${block.title}`, ...textBars(block).map((line) => `  ${line}`)]];
    case 'timeline':
      return tableChunks(timelineTable(block, language));
    case 'figures':
      return [block.items.map(({ label, value }) => `  * ${label}: ${value}`)];
    case 'image':
      return [present(pictureLine(block, language), block.caption)];
    case 'notes':
      return [linesOf(block.text)];
    case 'break':
      return [];
    default:
      return block satisfies never;
  }
}

/** An empty line would end the paragraph. */
function linesOf(text: string, indent = ''): string[] {
  return text.split('\n').map((line) => indent + line || ' ');
}

function underline(text: string, mark: string): string {
  return mark.repeat(Math.max(3, displayWidth(text)));
}

/** The addresses that the words of their links do not spell out. */
function linkTargets(content: readonly Inline[]): string[] {
  return [...new Set(content.filter(hidesAddress).map(({ link }) => `<${link}>`))];
}

function contentOf({ items }: List): Inline[] {
  return items.flatMap(({ content, children }) => [...content, ...(children ? contentOf(children) : [])]);
}

function listLines(list: List, depth: number): string[] {
  return list.items.flatMap(({ content, children }, index) => {
    const marker = ' '.repeat(2 + depth * 4) + labelOf(list, index, depth);
    // Markers stand at columns 2, 6, 10 and so on, so an item's further lines never do.
    const width = displayWidth(marker);
    const hanging = ' '.repeat(width + (width % 4 === 2 ? 1 : 0));
    const lines = markedText(content).split('\n');
    return [
      ...lines.map((line, at) => (at === 0 ? marker : hanging) + line),
      ...(children ? listLines(children, depth + 1) : []),
    ];
  });
}

/** Blocks of lines that stood side by side, such as two signatures, stand one under the other. */
function tableChunks(table: Table): string[][] {
  const cells = [...table.columns.map(({ title }) => title), ...table.rows.flat(), ...(table.total ?? [])];
  if (table.look !== 'bare' || !cells.some((cell) => cell.includes('\n'))) {
    return [[...present(table.caption), ...textTable(table)]];
  }
  return present(table.caption, ...cells).map((cell) => linesOf(cell));
}
