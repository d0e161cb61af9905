import { isTotalLabel } from '../../markdown/to-table';
import { attributeOf, hasFlag } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element } from '../../package/xml-tree';
import { continued, rowContinued } from '../../shape-names';
import type { Table } from '../../tree';
import type { Draft } from './draft';
import type { OpenSlide } from './open-slide';
import { plainLines } from './read-lines';

function alignOf(cells: (Element | undefined)[]): Table['columns'][number]['align'] {
  const share = (align: string) =>
    cells.filter((cell) => attributeOf(childAt(cell, 'a:txBody', 'a:p', 'a:pPr'), 'algn') === align).length /
    cells.length;
  return share('r') > 0.5 ? 'right' : share('ctr') > 0.5 ? 'center' : 'left';
}

/** `name` is that of a table of ours, which tells its look and whether it goes on from the slide before. */
export function readTable(
  element: Element,
  slide: OpenSlide,
  draft: Draft,
  name?: { detail: string; ending: string },
): void {
  const properties = childNamed(element, 'a:tblPr');
  const grid = childrenNamed(element, 'a:tr').map((row) => childrenNamed(row, 'a:tc'));
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 0) return;
  slide.lose(
    'merged_rows',
    grid.flat().filter((cell) => Number(attributeOf(cell, 'rowSpan')) > 1 && !hasFlag(cell, 'hMerge')).length,
  );
  const textOf = (cell: Element | undefined) =>
    hasFlag(cell, 'hMerge') || hasFlag(cell, 'vMerge')
      ? ''
      : plainLines(childNamed(cell, 'a:txBody'), slide).join('\n');
  const rows = grid.map((row) => ({
    cells: Array.from({ length: width }, (_, at) => textOf(row[at])),
    spans: row.flatMap((cell, column) => {
      const count = Math.min(width - column, Number(attributeOf(cell, 'gridSpan')));
      return count > 1 ? [{ column, count }] : [];
    }),
  }));

  const last = draft.blocks.at(-1);
  const goesOn =
    (name?.ending === continued || name?.ending === rowContinued) &&
    last?.type === 'table' &&
    last.columns.length === width;
  const look = (['form', 'bare'] as const).find((each) => each === name?.detail);
  const columns = Array.from({ length: width }, (_, at) => ({
    title: '',
    align: alignOf(grid.slice(grid.length > 1 ? 1 : 0).map((row) => row[at])),
  }));
  const table: Table = goesOn
    ? last
    : { type: 'table', columns, rows: [], ...(look && { look }), ...(draft.caption && { caption: draft.caption }) };
  // While rows are added, the titles and the total are rows like any other.
  const all = goesOn
    ? [table.columns.map(({ title }) => title), ...table.rows, ...(table.total ? [table.total] : [])]
    : [];
  const added = rows.slice(goesOn && hasFlag(properties, 'firstRow') ? 1 : 0);
  if (goesOn && name.ending === rowContinued) {
    const tail = added.shift()?.cells ?? [];
    all.push((all.pop() ?? []).map((cell, at) => cell + (tail[at] ?? '')));
  }
  const spans = [
    ...(table.spans ?? []),
    ...added.flatMap((row, at) => row.spans.map((span) => ({ row: all.length + at, ...span }))),
  ];
  const [titles = [], ...body] = [...all, ...added.map(({ cells }) => cells)];
  const hasTotal =
    hasFlag(properties, 'lastRow') || (!name && body.length > 1 && isTotalLabel(body.at(-1)?.[0]?.trim() ?? ''));
  const total = hasTotal ? body.pop() : undefined;
  const { total: _, ...rest } = table;
  draft.blocks.splice(goesOn ? -1 : draft.blocks.length, 1, {
    ...rest,
    columns: table.columns.map((column, at) => ({ ...column, title: titles[at] ?? '' })),
    rows: body,
    ...(total && { total }),
    ...(spans.length > 0 && { spans }),
  });
  draft.caption = undefined;
}
