import { stemOf } from '@/lib/core/formats';
import type { Table, Cell as TableCell } from '@/lib/tables/table';
import { amountTyper, dateTyper, hasGroups } from './type-text';
import { type Cell, gapAboveTotal, type Row, type Sheet } from './workbook';

/** A table that was read from a sheet, with its exact values under formats that show them as they were shown. */
export function tableToSheet(table: Table): Sheet {
  const totals = new Set(table.totalRows);
  const all = [...table.rows, ...table.totalRows].sort((a, b) => a.number - b.number);
  const converters = table.columns.map((_, column) => cellConverter(all.map(({ cells }) => cells[column])));
  const rows = all.map(
    (row): Row => ({
      role: totals.has(row) ? 'total' : 'record',
      cells: converters.map((convert, column) => convert(row.cells[column])),
      hidden: row.hidden,
    }),
  );
  const end = rows.findLastIndex(({ role }) => role === 'record') + 1;
  if (end < rows.length) rows.splice(end, 0, gapAboveTotal());
  const unit: Row[] = table.statedUnit
    ? [{ role: 'note', cells: [{ value: unitLine(table.statedUnit), align: 'right' }] }]
    : [];
  const header: Row = { role: 'header', cells: table.columns.map((value) => ({ value })) };
  return { name: table.sheet ?? stemOf(table.filename), rows: [...unit, header, ...rows] };
}

function unitLine(unit: string): string {
  return /\p{Script=Han}/u.test(unit) ? `单位：${unit}` : `Unit: ${unit}`;
}

/** Converts the cells of this column. */
export function cellConverter(
  column: readonly (TableCell | undefined)[],
): (cell: TableCell | undefined) => Cell | null {
  const typeAmount = amountTyper(column.some((cell) => cell?.type === 'number' && hasGroups(cell.text)));
  const typeDate = dateTyper();
  return (cell) => {
    if (!cell || cell.type === 'blank') return null;
    const { text } = cell;
    if (cell.type === 'text') return { value: text };
    if (cell.type === 'date') return typeDate(text, cell.value) ?? typeAmount(text) ?? { value: text };
    const { value, unit } = cell;
    const hasLostDigits = text.replace(/\D/g, '').replace(/^0+/, '').length > 15 && String(value) !== text;
    return hasLostDigits
      ? { value: text }
      : (typeAmount(text, value) ?? { value, format: unit && unitFormat(value, unit) });
  };
}

/** No format shows 1.234,5 € or ¥1.25万 on every computer, so the value and its unit are what is kept. */
function unitFormat(value: number, unit: string): string {
  const [, fraction = ''] = String(Number((value * (unit === '%' ? 100 : 1)).toPrecision(15))).split('.');
  const pattern = `#,##0${fraction && `.${'0'.repeat(fraction.length)}`}`;
  return unit === '%' ? `${pattern}%` : `"${unit}"${pattern}`;
}
