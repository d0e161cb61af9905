import { displayWidth } from '@/lib/core/display-width';
import type { Part, Reading } from '../reading';
import { chartMarks, underlines } from '../txt-marks';
import { decodeText } from './decode-text';

/** Only the writer's exact shapes count as structure. Any other text is a paragraph, so none of it is lost. */
export function readTxt(bytes: Uint8Array): Reading {
  const chunks = decodeText(bytes)
    .split(/\n{2,}/)
    .filter((chunk) => chunk.trim() !== '')
    .map((chunk) => chunk.replace(/^\n|\n$/g, '').split('\n'));
  const [over = '', title = '', under, ...subtitle] = chunks[0] ?? [];
  if (over !== under || !isUnderline(over, title, underlines[1])) {
    return { title: '', parts: chunks.flatMap(toParts), pages: null };
  }
  return { title: title.trim(), parts: [...subtitle.map(label), ...chunks.slice(1).flatMap(toParts)], pages: null };
}

function toParts(lines: string[]): Part[] {
  return heading(lines) ?? table(lines) ?? chart(lines) ?? labels(lines) ?? items(lines) ?? [paragraph(lines)];
}

function label(text: string): Part {
  return { type: 'label', text: text.trim() };
}

function paragraph(lines: string[]): Part {
  const quoted = lines.every((line) => line.startsWith('    '));
  const text = lines.map((line) => (line === ' ' ? '' : line.slice(quoted ? 4 : 0))).join('\n');
  return { type: 'paragraph', text: text.trim() };
}

function isUnderline(line: string, text: string, mark: string): boolean {
  return line === mark.repeat(Math.max(3, displayWidth(text)));
}

function heading([text = '', line = '', ...rest]: string[]): Part[] | undefined {
  const level = ([1, 2, 3] as const).find((candidate) => isUnderline(line, text, underlines[candidate]));
  return level && rest.length === 0 ? [{ type: 'heading', level, text }] : undefined;
}

function chart([first = '', axes = '', ...bars]: string[]): Part[] | undefined {
  const mark = Object.values(chartMarks).find((candidate) => first.startsWith(`${candidate} `));
  const drawn = axes.includes(' |') && bars.length > 0 && bars.every((line) => / \| +-?[\d,.]+%?( [█░]+)?$/.test(line));
  return mark && drawn ? [{ type: 'chart', title: first.slice(mark.length + 1) }] : undefined;
}

function labels(lines: string[]): Part[] | undefined {
  if (lines.every((line) => /^ {2}\* .*: /.test(line))) return lines.map((line) => label(line.slice(4)));
  if (lines.every((line) => /^<(https?|mailto):\S+>$/i.test(line)))
    return lines.map((line) => label(line.slice(1, -1)));
  return undefined;
}

function items(lines: string[]): Part[] | undefined {
  if (!/^ {2}(-|\d+\.) /.test(lines[0] ?? '')) return undefined;
  const found: string[][] = [];
  for (const line of lines) {
    const marker = /^ {2}(?: {4})*(?:-|\d+\.) /.exec(line)?.[0];
    if (marker) found.push([line.slice(marker.length)]);
    else found.at(-1)?.push(line.trimStart());
  }
  return found.map((item) => ({ type: 'item' as const, text: item.join('\n').trim() })).filter((item) => item.text);
}

function table(lines: string[]): Part[] | undefined {
  const rule = lines.at(-1) ?? '';
  const start = lines.indexOf(rule);
  if (!/^\+(-{3,}\+)+$/.test(rule) || start > 1) return undefined;
  const widths = rule
    .slice(1, -1)
    .split('+')
    .map((dashes) => dashes.length);
  const rows = lines
    .slice(start)
    .filter((line) => line !== rule)
    .map((line) => cells(line, widths));
  if (rows.length === 0 || !rows.every((row) => row !== undefined)) return undefined;
  return [...lines.slice(0, start).map(label), { type: 'table', rows }];
}

/** Cuts by column and not at each bar, because a cell may hold a bar of its own. */
function cells(line: string, widths: number[]): string[] | undefined {
  const [before, ...pieces] = line.split('|');
  const row: string[] = [];
  for (const width of widths) {
    let cell = pieces.shift() ?? '';
    while (displayWidth(cell) < width && pieces.length > 0) cell += `|${pieces.shift()}`;
    if (displayWidth(cell) !== width) return undefined;
    row.push(cell.trim());
  }
  return before === '' && pieces.join('|') === '' ? row : undefined;
}
