import { displayWidth } from '@/lib/core/display-width';
import type { Block, Document, Heading, Paragraph } from '../../tree';
import { chartMarks, marginRule, underlines } from '../../txt-marks';
import type { Reader } from '../reader';
import { openText } from './open-text';
import { readBars } from './read-bars';
import { readTextList } from './read-text-list';
import { readTextTable } from './read-text-table';

/** Only unmistakable shapes count as structure. Any other text is a paragraph that keeps its lines. */
export const readTxt: Reader = (file, options) =>
  openText(file, options?.encoding, (text) => {
    const chunks = text
      .split(/\n{2,}/)
      .filter((chunk) => chunk.trim() !== '')
      .map((chunk) => chunk.replace(/^\n|\n$/g, '').split('\n'));
    const front = takeFront(chunks);
    const kinds = [...new Set(chunks.flat().map(kindOf))].filter((kind) => kind >= 0).sort();
    const blocks = chunks.flatMap((lines): Block[] => {
      const block = heading(lines) ?? readTextTable(lines) ?? chart(lines) ?? labels(lines) ?? readTextList(lines);
      if (block) return [block];
      return front.title ? [paragraph(lines)] : typedBlocks(lines, kinds);
    });
    return { document: { ...front, blocks } };
  });

function takeFront(chunks: string[][]): Omit<Document, 'language' | 'blocks'> {
  const [first, last] = [chunks[0], chunks.at(-1)];
  const header = first?.length === 2 && first[1] === marginRule ? first[0] : undefined;
  const lines = chunks[header ? 1 : 0] ?? [];
  const at = lines.findIndex((line, index) => line === lines[index + 2] && isRule(line, lines[index + 1] ?? '', 1));
  if (at < 0 || at > 2 || lines.length > at + 4) return { title: '' };
  chunks.splice(0, header ? 2 : 1);
  const footer = last?.length === 2 && last[0] === marginRule ? chunks.pop()?.[1] : undefined;
  const above = lines.slice(0, at);
  const parts = { header, issuer: above[0], reference: above[1], subtitle: lines[at + 3], footer };
  return {
    title: lines[at + 1]?.trim() ?? '',
    ...Object.fromEntries(Object.entries(parts).filter(([, text]) => text)),
  };
}

function isRule(line: string, text: string, level: Heading['level']): boolean {
  const mark = underlines[level];
  if (line === mark.repeat(Math.max(3, displayWidth(text)))) return true;
  // People do not count their rules.
  return level <= 2 && line.length > 3 && line === mark.repeat(line.length) && isShortLine(text);
}

function isShortLine(text: string): boolean {
  return displayWidth(text) <= 60 && /\p{L}/u.test(text) && !/[。；，.;,:：]$/.test(text.trim());
}

function heading([text = '', line = '', ...rest]: string[]): Heading | undefined {
  const level = ([1, 2, 3, 4] as const).find((candidate) => isRule(line, text, candidate));
  return level && rest.length === 0 ? { type: 'heading', level, text: text.trim() } : undefined;
}

function chart([first = '', ...rest]: string[]): Block | undefined {
  const mark = Object.values(chartMarks).find((candidate) => first.startsWith(`${candidate} `));
  if (!mark || !rest.every((line) => line.startsWith('  '))) return undefined;
  return readBars(
    first.slice(mark.length + 1),
    rest.map((line) => line.slice(2)),
  );
}

function labels(lines: string[]): Block | undefined {
  if (lines.every((line) => /^ {2}\* .*: /.test(line))) {
    const items = lines.map((line) => {
      const cut = line.lastIndexOf(': ');
      return { label: line.slice(4, cut), value: line.slice(cut + 2) };
    });
    return { type: 'figures', items };
  }
  if (!lines.every((line) => /^<(https?|mailto):\S+>$/i.test(line))) return undefined;
  return { type: 'paragraph', style: 'note', content: [{ text: lines.map((line) => line.slice(1, -1)).join('\n') }] };
}

function paragraph(lines: string[]): Paragraph {
  const isQuoted = lines.every((line) => line.startsWith('    '));
  const text = lines.map((line) => (line === ' ' ? '' : line.slice(isQuoted ? 4 : 0))).join('\n');
  return {
    type: 'paragraph',
    content: [{ text: text.trim() }],
    ...(isQuoted && { style: 'quote' }),
    indent: text.startsWith('\u3000'),
  };
}

const numberedHeadings = [
  /^第[\d一二三四五六七八九十百零〇]+章/,
  /^第[\d一二三四五六七八九十百零〇]+节/,
  /^[一二三四五六七八九十]+、/,
];

function kindOf(line = ''): number {
  return numberedHeadings.findIndex((pattern) => pattern.test(line.trim()));
}

/** Text with no empty lines between its parts. A numbered line beside another like it is an item, not a heading. */
function typedBlocks(lines: string[], kinds: number[]): Block[] {
  const groups: (Heading | string[])[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line = '', last] = [lines[at], groups.at(-1)];
    const kind = kindOf(line);
    const ruled = last ? undefined : heading(lines.slice(at, at + 2));
    if (ruled) {
      groups.push(ruled);
      at++;
    } else if (kind >= 0 && isShortLine(line) && kindOf(lines[at - 1]) !== kind && kindOf(lines[at + 1]) !== kind) {
      groups.push({ type: 'heading', level: ([1, 2, 3] as const)[kinds.indexOf(kind)] ?? 1, text: line.trim() });
    } else if (Array.isArray(last) && !line.startsWith('\u3000')) last.push(line);
    else if (line.trim() !== '') groups.push([line]);
  }
  return groups.map((group) => (Array.isArray(group) ? (readTextList(group) ?? paragraph(group)) : group));
}
