import type { Element } from '../../package/xml-tree';
import type { Content } from './content';
import type { Draft } from './draft';
import { quoted, wasDeleted } from './find-place';
import { keepRules } from './keep-rules';
import { cellsOf, cellText, recountSpans, rowsOf, rowText } from './table-cells';
import { isTotal, recordRows } from './total-rows';

/** What stands around a figure, such as "USD". */
const unitOf = (text: string) => text.replace(/[\d\s,.]/g, '');

/** Returns what gives notice if the total has stayed the same while the figures above it changed. */
function watchTotal(draft: Draft, table: Element): () => void {
  const total = rowsOf(table).findLast(isTotal);
  if (!total) return () => {};
  const units = new Set(
    cellsOf(total)
      .map(cellText)
      .filter((text) => /\d/.test(text))
      .map(unitOf),
  );
  const isFigure = (text: string) =>
    /^\W*\d[\d,.]*\s*\S{0,2}$/.test(text) || (/\d/.test(text) && units.has(unitOf(text)));
  const figures = () =>
    rowsOf(table)
      .flatMap((row) => (isTotal(row) ? [] : cellsOf(row).map(cellText)))
      .filter(isFigure)
      .sort()
      .join('|');
  const [text, given] = [rowText(total), figures()];
  return () => {
    if (!total.parent || rowText(total) !== text || figures() === given) return;
    const name = quoted(text, 60);
    draft.notice(
      'total_outdated',
      `The total row ${name} was not recalculated. Check it.`,
      `合计行${name}未重新计算，请核对。`,
    );
  };
}

function noteSerials(draft: Draft, table: Element): void {
  const firsts = [rowsOf(table)[0], ...recordRows(table)].flatMap((row) => cellsOf(row).slice(0, 1).map(cellText));
  const numbers = firsts.slice(1).map((text) => (/^\s*\d{1,3}\.?\s*$/.test(text) ? Number.parseInt(text, 10) : 0));
  const isSerial =
    numbers.filter((each) => each > 0 && each <= numbers.length + 2).length >= Math.max(2, numbers.length - 1);
  if (!isSerial || numbers.every((each, index) => each === index + 1)) return;
  const name = quoted(firsts[0] ?? '');
  draft.notice(
    'typed_numbering',
    `The numbers in the column ${name} are typed, and no longer run in order.`,
    `${name}列的序号是手工输入的，现已不连续。`,
  );
}

/** Returns what settles each table after all the edits, since a later one may mend what an earlier one upset. */
export function watchTables({ draft, given }: Content): () => void {
  const watched = [...given.rows].map(([table, rows]) => ({
    table,
    rows,
    noteTotal: watchTotal(draft, table),
    restoreRules: keepRules(draft, () => recordRows(table)),
  }));
  return () => {
    for (const { table, rows, noteTotal, restoreRules } of watched) {
      if (wasDeleted(draft, table)) continue;
      noteTotal();
      const now = rowsOf(table);
      if (now.length === rows.length && now.every((row, at) => row === rows[at])) continue;
      recountSpans(draft, table);
      restoreRules();
      noteSerials(draft, table);
    }
  };
}
