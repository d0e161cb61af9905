import type { Element } from '../../package/xml-tree';
import { cellsOf, cellText, rowsOf } from './table-cells';

const labelled = (label: RegExp) => (row: Element | undefined) =>
  cellsOf(row)
    .slice(0, 2)
    .some((cell) => label.test(cellText(cell).trim()));

export const isTotal = labelled(/^(?:(?:grand |sub-?)?totals?\b|sum$|[合总小共]\s*计|总额)/i);
const isSubtotal = labelled(/^(?:sub-?total|小\s*计)/i);
const isAdjustment = labelled(
  /\b(?:tax(?:es)?|VAT|[GH]ST|discount|shipping|deposit|paid|due)\b|税|折扣|优惠|运费|[已应实][付收]|大写/i,
);

/** The rows under the last record: its totals, and what stands among them, as Tax does between Subtotal and Total. */
export function closingRows(table: Element): Element[] {
  const rows = rowsOf(table);
  let start = rows.length;
  for (let at = rows.length - 1; at > 0; at--) {
    if (!isTotal(rows[at])) continue;
    const between = rows.slice(at + 1, start);
    // More rows than a few are a group of records that has no subtotal.
    const leadsToTotal = isSubtotal(rows[at]) && start < rows.length && !isSubtotal(rows[start]) && between.length <= 3;
    if (!leadsToTotal && !between.every(isAdjustment)) break;
    start = at;
  }
  return rows.slice(start);
}

/** The rows between the header and the closing rows, without subtotals. */
export function recordRows(table: Element): Element[] {
  const closing = closingRows(table);
  return rowsOf(table).filter((row, at) => at > 0 && !isTotal(row) && !closing.includes(row));
}
