import type { Cell as TableCell } from '@/lib/tables/table';
import { amountTyper, dateTyper, hasGroups } from './type-text';
import type { Cell } from './workbook';

/** Gives a column's cells their exact values, under formats that show them as they were shown. */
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
