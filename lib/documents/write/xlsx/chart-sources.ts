import { significant } from '@/lib/tables/formula/coerce';
import type { Chart, Table } from '../../tree';
import { formatCode } from '../chart-values';
import type { TableRows } from './table-rows';
import { type ChartSource, gap, type Row } from './workbook';

export interface PlacedTable extends TableRows {
  table: Table;
  sheet: string;
  /** The row of its header. */
  top: number;
}

/** The cells of a table that holds exactly a chart's figures, so that changing them changes the chart. */
export function findSource(chart: Chart, { table, rows, typed, sheet, top }: PlacedTable): ChartSource | undefined {
  // A gap parts a total from the records, so no range holds both.
  const records = rows.filter(({ role }) => role === 'record').length;
  if (chart.categories.length > records && rows.some(({ role }) => role === 'total')) return undefined;
  const columns = [...table.columns.keys()];
  const categories = columns.find((column) =>
    chart.categories.every((name, row) => table.rows[row]?.[column] === name),
  );
  const series = chart.series.flatMap(({ name, values }) => {
    const holding = columns.filter((column) =>
      values.every((value, row) => typed[column]?.[row]?.value === significant(value)),
    );
    const named = holding.find((column) => table.columns[column]?.title === name);
    // Two columns may have the same figures, and different meanings.
    const column = named ?? (holding.length === 1 ? holding[0] : undefined);
    return column === undefined ? [] : [{ column: column + 1, isNamed: named !== undefined }];
  });
  if (categories === undefined || series.length < chart.series.length) return undefined;
  const names = chart.categories.flatMap((_, row) => typed[categories]?.[row] ?? []);
  const source = { sheet, top: top + 1, categoryColumn: categories + 1, series };
  const format = names[0]?.format;
  if (format === undefined) return source;
  // An axis has one format for all of its names.
  const isAlike = names.length === chart.categories.length && names.every((name) => name.format === format);
  return isAlike ? { ...source, typedCategories: { values: names.map(({ value }) => value), format } } : undefined;
}

/** Adds a chart's figures to the rows of a sheet. */
export function addSource(chart: Chart, sheet: string, rows: Row[]): ChartSource {
  if (rows.length > 0) rows.push(gap());
  const format = formatCode(chart.format);
  const titles = [chart.categoryAxis, ...chart.series.map(({ name }) => name)];
  rows.push(
    { role: 'caption', cells: [{ value: chart.title }] },
    { role: 'header', cells: titles.map((value) => ({ value })) },
  );
  const top = rows.length + 1;
  chart.categories.forEach((value, at) => {
    rows.push({
      role: 'record',
      cells: [{ value }, ...chart.series.map(({ values }) => ({ value: values[at] ?? null, format }))],
    });
  });
  return { sheet, top, categoryColumn: 1, series: chart.series.map((_, at) => ({ column: at + 2, isNamed: true })) };
}
