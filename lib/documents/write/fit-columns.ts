import { LineBreaker } from 'linebreak';
import type { Table } from '../tree';

type Measure = (text: string, bold: boolean) => number;

interface Needs {
  /** The longest word: any narrower, and a number would be cut in two. */
  least: number;
  /** The longest line. */
  most: number;
}

/** Both include the cell's padding, which `measure` adds. */
function columnNeeds(table: Table, measure: Measure): Needs[] {
  return table.columns.map((column, at) => {
    const cells = [column.title, table.total?.[at] ?? '', ...table.rows.map((row) => row[at] ?? '')];
    const needs = { least: measure('00', false), most: measure('00', false) };
    for (const [index, cell] of cells.entries()) {
      const bold = index < 2;
      // Short values, such as dates and names, read badly on two lines.
      const whole = cell.length <= 4 || (index > 0 && /^[^\s]{0,2}[\d,./:-]+[^\s]{0,2}$/.test(cell));
      const words = whole ? [cell] : [...new LineBreaker(cell)].map(({ substring }) => substring.trim());
      for (const word of words) needs.least = Math.max(needs.least, measure(word, bold));
      for (const line of cell.split('\n')) needs.most = Math.max(needs.most, measure(line, bold));
    }
    return { least: Math.min(needs.least, needs.most), most: needs.most };
  });
}

/** Shares out the width: short columns get all that they need, and the long ones wrap. */
function columnWidths(needs: readonly Needs[], width: number): number[] {
  const spare = width - sum(needs.map((need) => need.most));
  if (spare >= 0) return needs.map((need) => need.most + spare / needs.length);
  const wordsFit = sum(needs.map((need) => need.least)) <= width;
  const at = (level: number) =>
    needs.map(({ least, most }) =>
      wordsFit ? Math.min(most, Math.max(least, level * most ** 0.35)) : Math.min(least, level),
    );
  let [low, high] = [0, width];
  for (let round = 0; round < 40; round++) {
    const level = (low + high) / 2;
    if (sum(at(level)) > width) high = level;
    else low = level;
  }
  return at(low);
}

/** The largest size, down to `smallest`, at which no word of the table is cut. */
export function fitColumns(
  table: Table,
  { width, size, smallest }: { width: number; size: number; smallest: number },
  ems: Measure,
): { size: number; padding: number; widths: number[] } {
  const padding = table.columns.length > 6 ? 0.45 : 0.75;
  const needs = columnNeeds(table, (text, bold) => ems(text, bold) + 2 * padding);
  const fitting = Math.floor((2 * width) / sum(needs.map((need) => need.least))) / 2;
  const chosen = Math.max(Math.min(size, smallest), Math.min(size, fitting));
  const widths = columnWidths(needs, width / chosen).map((column) => column * chosen);
  return { size: chosen, padding: padding * chosen, widths };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
