import { displayWidth, padToWidth } from '@/lib/core/display-width';
import type { Table } from '../../tree';

/** The width of what parts two cells. */
const gap = 3;

/** A table in characters of fixed width. A row is one line, so that its cells can be read and searched in order. */
export function textTable({ columns, rows, total, look, spans = [] }: Table): string[] {
  const counts = new Map(spans.map(({ row, column, count }) => [`${row} ${column}`, count]));
  const all = [columns.map((column) => column.title), ...rows, ...(total ? [total] : [])].map((texts, row) => {
    const cells: { text: string; from: number; to: number }[] = [];
    for (let from = 0; from < columns.length; ) {
      const to = Math.min(columns.length, from + Math.max(1, counts.get(`${row} ${from}`) ?? 1));
      cells.push({ text: texts.slice(from, to).join(' ').replaceAll('\n', ' ').trim(), from, to });
      from = to;
    }
    return cells;
  });
  const widths = columns.map(() => 1);
  const room = (from: number, to: number) => widths.slice(from, to).reduce((sum, width) => sum + width + gap, -gap);
  for (const { text, from, to } of all.flat().sort((a, b) => a.to - a.from - (b.to - b.from))) {
    widths[to - 1] = (widths[to - 1] ?? 1) + Math.max(0, displayWidth(text) - room(from, to));
  }
  const padded = all.map((cells) =>
    cells.map(({ text, from, to }) => {
      const [width, align] = [room(from, to), columns[from]?.align];
      const lead = align === 'center' ? ' '.repeat(Math.floor((width - displayWidth(text)) / 2)) : '';
      return padToWidth(lead + text, width, align === 'right' ? 'right' : 'left');
    }),
  );
  if (look === 'bare') return padded.map((cells) => cells.join(' '.repeat(gap)).trimEnd() || ' ');
  const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+`;
  const isRuledAbove = (row: number) => look === 'form' || row <= 1 || (total && row === all.length - 1);
  return [...padded.flatMap((cells, row) => [...(isRuledAbove(row) ? [rule] : []), `| ${cells.join(' | ')} |`]), rule];
}
