import { displayWidth } from '@/lib/core/display-width';
import { toTable } from '../../markdown/to-table';
import type { Table } from '../../tree';

/** A table ruled in `+`, `-` and `|`, with at most a caption above it. */
export function readTextTable(lines: readonly string[]): Table | undefined {
  const rule = lines.at(-1) ?? '';
  const start = lines.indexOf(rule);
  if (!/^\+(-{3,}\+)+$/.test(rule) || start > 1) return undefined;
  const edges = [...rule.matchAll(/\+/g)].map(({ index }) => index);
  const texts = lines.slice(start).filter((line) => line !== rule);
  const spans: NonNullable<Table['spans']> = [];
  const rows: string[][] = [];
  for (const [row, line] of texts.entries()) {
    if (!/^\|.*\|$/.test(line) || displayWidth(line) !== rule.length) return undefined;
    // Cuts by column and not at each bar, because a cell may hold a bar of its own.
    const cells: string[] = [];
    let open: string[] = [];
    for (const piece of line.slice(1, -1).split('|')) {
      open.push(piece);
      const count = edges.indexOf((edges[cells.length] ?? 0) + 1 + displayWidth(open.join('|'))) - cells.length;
      if (count < 1) continue;
      if (count > 1) spans.push({ row, column: cells.length, count });
      cells.push(open.join('|').trim(), ...Array<string>(count - 1).fill(''));
      open = [];
    }
    if (open.length > 0) return undefined;
    rows.push(cells);
  }
  if (rows.length === 0) return undefined;
  const { columns, ...body } = toTable(rows);
  const all = [...body.rows, ...(body.total ? [body.total] : [])];
  const isForm = rows.length > 3 && lines.length - start === 2 * rows.length + 1;
  const total = !isForm && rows.length > 2 && lines.at(-3) === rule ? all.pop() : undefined;
  return {
    type: 'table',
    ...(start === 1 && { caption: lines[0]?.trim() }),
    columns,
    rows: all,
    ...(total && { total }),
    ...(isForm && { look: 'form' }),
    ...(spans.length > 0 && { spans }),
  };
}
