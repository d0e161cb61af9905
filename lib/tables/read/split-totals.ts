import type { Notice } from '@/lib/core/notice';
import type { Cell, Row } from '../table';
import { isWording } from './cell-kinds';
import { cellAt, filledCells } from './grid';
import { opensWithTotal, type TotalLabel, totalLabelIn } from './total-label';
import type { TypedColumn } from './type-columns';
import { listRows, quote } from './wording';

/** The sums of each column over some number of records. */
interface Tally {
  count: number;
  sums: number[];
}

/** What speaks for a row being a total, besides its label. */
interface Evidence {
  /** One of its numbers is the sum of the records next to it. */
  addsUp: boolean;
  /** It lacks most of the details that records have. */
  isSparse: boolean;
  /** It has no text or date besides its label. */
  isBare: boolean;
  isLast: boolean;
  hasSumFormula: boolean;
}

type Verdict = 'record' | 'total' | 'statistic' | 'doubtful record' | 'doubtful total';

/** Tells the sheet's own totals from its records, by their wording, their shape and their arithmetic. */
export function splitTotals(
  rows: readonly Row[],
  columns: readonly TypedColumn[],
  summingRows: ReadonlySet<number>,
): { records: Row[]; totals: Row[]; notices: Notice[] } {
  const labels = rows.map(totalLabelIn);
  const unlabelled = rows.filter((row, at) => !labels[at] && !summingRows.has(row.number));
  const details = [...columns.keys()].filter(
    (place) =>
      columns[place]?.kind !== 'number' &&
      unlabelled.filter((row) => isDetail(cellAt(row, place))).length > 0.7 * unlabelled.length,
  );
  const [records, totals, statistics]: [Row[], Row[], Row[]] = [[], [], []];
  const doubts: Notice[] = [];
  const seen = tally([], columns.length);
  const everything = tally(unlabelled, columns.length);
  // What had been seen at each earlier total, since a subtotal adds up from one of those.
  const starts = [tally([], columns.length)];

  for (const [at, row] of rows.entries()) {
    const label = labels[at];
    const isLast = at === rows.length - 1;
    const hasSumFormula = summingRows.has(row.number);
    let verdict: Verdict = 'record';
    if (label || hasSumFormula || !row.cells.some(isDetail)) {
      const others = details.filter((place) => place !== label?.column);
      const lacking = others.filter((place) => !isDetail(cellAt(row, place))).length;
      const isSparse = lacking > 0 && lacking >= others.length / 2;
      const isBare = row.cells.every((cell, place) => place === label?.column || !isDetail(cell));
      const runs = [...starts.slice(0, 1), ...starts.slice(-20)].map((start) => since(start, seen));
      if (label && at === 0) runs.push(everything);
      const addsUp = runs.some((run) => run.count > (label && isSparse ? 0 : 1) && matches(row, run.sums, isBare));
      const evidence = { addsUp, isSparse, isBare, isLast, hasSumFormula };
      const followsSummary = [totals.at(-1), statistics.at(-1)].includes(rows[at - 1] ?? row);
      const isMean =
        seen.count > 1 &&
        isLast &&
        matches(
          row,
          seen.sums.map((sum) => sum / seen.count),
          true,
        );
      if (label?.kind === 'statistic' && isBare && (isSparse || followsSummary || isMean)) verdict = 'statistic';
      else verdict = judge(row, label, evidence);
    }

    if (label && verdict.startsWith('doubtful')) doubts.push(doubtNotice(row, label, columns, verdict));
    if (verdict === 'statistic') statistics.push(row);
    else if (verdict.endsWith('total')) {
      totals.push(row);
      starts.push({ count: seen.count, sums: [...seen.sums] });
    } else {
      records.push(row);
      add(seen, row);
    }
  }
  const notices = [
    ...leftOut('total_rows', totals, "the sheet's own totals, so that nothing is counted twice"),
    ...leftOut('statistic_rows', statistics, 'statistics of the other rows'),
    ...doubts.slice(0, 3),
  ];
  return { records, totals, notices };
}

function judge(row: Row, label: TotalLabel | undefined, evidence: Evidence): Verdict {
  const { addsUp, isSparse, isBare, isLast, hasSumFormula } = evidence;
  if (hasSumFormula && (isSparse || addsUp || label)) return 'total';
  const hasNumber = row.cells.some((cell) => cell.type === 'number');
  switch (label?.kind) {
    case 'certain':
      // After the figures, the word is a remark on a record.
      return addsUp || isSparse || isBare || opensWithTotal(row) || precedesNumber(row, label) ? 'total' : 'record';
    case 'plain':
      if (addsUp && (isSparse || isBare || opensWithTotal(row))) return 'total';
      if (!/total|[总總计計]/i.test(label.text)) return 'record';
      if (isSparse || (isBare && isLast)) return 'total';
      return isBare && hasNumber ? 'doubtful total' : 'record';
    case 'partial':
      if (addsUp) return isSparse || isBare ? 'total' : 'doubtful record';
      return isSparse && isBare && hasNumber ? 'doubtful record' : 'record';
    case 'statistic':
      return 'record';
    case undefined:
      return addsUp && isSparse && isBare ? 'total' : 'record';
  }
}

function isDetail(cell: Cell): boolean {
  return cell.type === 'date' || isWording(cell);
}

function precedesNumber(row: Row, label: TotalLabel): boolean {
  return row.cells.slice(label.column).some((cell) => cell.type === 'number');
}

function tally(rows: readonly Row[], width: number): Tally {
  const result = { count: 0, sums: Array.from({ length: width }, () => 0) };
  for (const row of rows) add(result, row);
  return result;
}

function add(to: Tally, row: Row): void {
  to.count++;
  row.cells.forEach((cell, place) => {
    if (cell.type === 'number') to.sums[place] = (to.sums[place] ?? 0) + cell.value;
  });
}

function since(start: Tally, now: Tally): Tally {
  return { count: now.count - start.count, sums: now.sums.map((sum, place) => sum - (start.sums[place] ?? 0)) };
}

/** Totals often hold a ratio or a unit price too, so not every number need match. */
function matches(row: Row, expected: readonly number[], isBare: boolean): boolean {
  const results = row.cells.flatMap((cell, place) => {
    if (cell.type !== 'number' || cell.value === 0 || cell.unit === '%') return [];
    const rounding = Number.isInteger(cell.value) ? 0 : 0.011;
    return [Math.abs(cell.value - (expected[place] ?? 0)) <= rounding + 1e-9 * Math.abs(cell.value)];
  });
  const matched = results.filter(Boolean).length;
  return matched > 0 && (isBare ? matched >= results.length / 2 : matched > results.length / 2);
}

function leftOut(code: string, rows: readonly Row[], reason: string): Notice[] {
  const [first] = rows;
  if (!first) return [];
  const label = totalLabelIn(first) ?? filledCells(first)[0];
  return [{ code, message: `Left out ${listRows(rows)} (${quote(label?.text ?? '')}) as ${reason}.` }];
}

function doubtNotice(row: Row, label: TotalLabel, columns: readonly TypedColumn[], verdict: Verdict): Notice {
  const reading = verdict === 'doubtful total' ? 'left out as a total' : 'counted as a record';
  const message = `Row ${row.number} has ${quote(label.text)} in column ${quote(columns[label.column]?.name ?? '')}, and may be a total or a record. It was ${reading}. To settle it, label a total "Subtotal", or give a record its full name and details.`;
  return { code: 'ambiguous', message };
}
