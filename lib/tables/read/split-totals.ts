import type { Notice } from '@/lib/core/notice';
import type { Cell, Row } from '../table';
import { isWording } from './cell-kinds';
import { cellAt, filledCells } from './grid';
import { looksLikeChineseName } from './looks-like-name';
import { add, extremes, matches, since, tally } from './tally';
import { isOnlyStatistic, opensWithTotal, type TotalLabel, totalLabelIn } from './total-label';
import type { TypedColumn } from './type-columns';
import { listRows, quote } from './wording';

/** What speaks for a row being a total, besides its label. */
interface Evidence {
  /** Its numbers are the sums of the records next to it. */
  addsUp: boolean;
  /** It lacks most of the details that records have. */
  isSparse: boolean;
  /** It has no text or date besides its label. */
  isBare: boolean;
  /** An earlier total has the same label. */
  isEcho: boolean;
  /** It comes straight after a total or statistic, or ends the table with the records' means or a label that only a statistic has. */
  isSummary: boolean;
  /** Its label is Max or Min, but its numbers are not the records' greatest or least. */
  isNamesake: boolean;
  isLast: boolean;
  hasSumFormula: boolean;
}

type Verdict = 'record' | 'total' | 'statistic' | 'doubtful record' | 'doubtful total';

/** How Excel's Subtotal command and pivot tables label a group: "East Total", "华东 汇总". */
const totalEnding = /\s(?:(?:sub-?)?total|汇总)$/i;

/** Tells the sheet's own totals from its records, by their wording, their shape and their arithmetic. */
export function splitTotals(
  rows: readonly Row[],
  columns: readonly TypedColumn[],
  summingRows: ReadonlySet<number>,
): { records: Row[]; totals: Row[]; notices: Notice[] } {
  const labels = rows.map(totalLabelIn);
  if (summingRows.size === 0 && rows.every((row, at) => !labels[at] && row.cells.some(isDetail))) {
    return { records: [...rows], totals: [], notices: [] };
  }
  const unlabelled = rows.filter((row, at) => !labels[at] && !summingRows.has(row.number));
  const details = [...columns.keys()].filter(
    (place) =>
      columns[place]?.kind !== 'number' &&
      unlabelled.reduce((count, row) => count + Number(isDetail(cellAt(row, place))), 0) > 0.6 * unlabelled.length,
  );
  const [records, totals, statistics]: [Row[], Row[], Row[]] = [[], [], []];
  const doubts: Notice[] = [];
  const seen = tally([], columns.length);
  const everything = tally(labels[0] ? unlabelled : [], columns.length);
  // What had been seen at each earlier total, since a subtotal adds up from one of those.
  const starts = [tally([], columns.length)];

  const lastUnlabelled = labels.lastIndexOf(undefined);
  const totalWords = new Set<string>();

  const weigh = (row: Row, at: number, label: TotalLabel | undefined): Evidence => {
    const others = details.filter((place) => place !== label?.column);
    const lacking = others.filter((place) => !isDetail(cellAt(row, place))).length;
    const isSparse = lacking > 0 && lacking >= others.length / 2;
    const isBare = row.cells.every((cell, place) => place === label?.column || !isDetail(cell));
    const isLast = at === rows.length - 1;
    const runs = [...starts.slice(0, 1), ...starts.slice(-20)].map((start) => since(start, seen));
    if (label && at === 0) runs.push(everything);
    // Two rows in a row often hold the same number, so a group of one needs other signs as well.
    const fewest = label && (isSparse || label.kind === 'plain') ? 1 : 2;
    const means = seen.sums.map((sum) => sum / seen.count);
    const extreme = extremeNamed(label);
    const isInFoot = label !== undefined && at > lastUnlabelled && seen.count > 1;
    const followsSummary = [totals.at(-1), statistics.at(-1)].includes(rows[at - 1] ?? row);
    return {
      addsUp: runs.some((run) => run.count >= fewest && matches(row, run.sums, isBare)),
      isSparse,
      isBare,
      isEcho: label !== undefined && totalWords.has(label.text),
      isSummary: followsSummary || (isInFoot && (isOnlyStatistic(label) || (!extreme && matches(row, means, true)))),
      isNamesake:
        extreme !== undefined &&
        !(isBare && (isSparse || followsSummary) && matches(row, extremes(records, extreme), true)),
      isLast,
      hasSumFormula: summingRows.has(row.number),
    };
  };

  for (const [at, row] of rows.entries()) {
    const label = labels[at];
    const isSuspect = label || summingRows.has(row.number) || (details.length > 0 && !row.cells.some(isDetail));
    const verdict = isSuspect ? judge(row, label, weigh(row, at, label)) : 'record';
    if (label && verdict.startsWith('doubtful')) doubts.push(doubtNotice(row, label, columns, verdict));
    if (verdict === 'statistic') statistics.push(row);
    else if (verdict.endsWith('total')) {
      totals.push(row);
      if (label && verdict === 'total') totalWords.add(label.text);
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
    ...(doubts.length === 0 ? doubtRowsBelow(records, totals) : []),
  ];
  return { records, totals, notices };
}

function judge(row: Row, label: TotalLabel | undefined, evidence: Evidence): Verdict {
  const { addsUp, isSparse, isBare, isEcho, isSummary, isNamesake, isLast, hasSumFormula } = evidence;
  if (hasSumFormula && (isSparse || addsUp || label)) return 'total';
  const hasNumber = row.cells.some((cell) => cell.type === 'number');
  switch (label?.kind) {
    case 'certain':
      if (addsUp || isSparse || isBare) return 'total';
      // After the figures, the word is a remark on a record.
      if (!opensWithTotal(row) && !precedesNumber(row, label)) return 'record';
      return looksLikeChineseName(label.text) ? 'doubtful record' : 'total';
    case 'plain':
      if (addsUp && (isSparse || isBare)) return 'total';
      if (!/total|[总總计計]/i.test(label.text)) return 'record';
      if (addsUp || isSparse || isEcho || (isBare && isLast)) return 'total';
      return isBare && hasNumber ? 'doubtful total' : 'record';
    case 'partial':
      if (addsUp) return isSparse || isBare || totalEnding.test(label.text) ? 'total' : 'doubtful record';
      if (isBare && totalEnding.test(label.text)) return isSparse || isSummary ? 'total' : 'doubtful total';
      return isSparse && isBare && hasNumber ? 'doubtful record' : 'record';
    case 'statistic':
      return hasNumber && !isNamesake && isBare && (isSparse || isSummary) ? 'statistic' : 'record';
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

function extremeNamed(label: TotalLabel | undefined): typeof Math.max | undefined {
  const word = label?.text.toLowerCase();
  return word === 'max' ? Math.max : word === 'min' ? Math.min : undefined;
}

function leftOut(code: string, rows: readonly Row[], reason: string): Notice[] {
  const [first] = rows;
  if (!first) return [];
  const label = totalLabelIn(first) ?? filledCells(first)[0];
  return [{ code, message: `Left out ${listRows(rows)} (${quote(label?.text ?? '')}) as ${reason}.` }];
}

/** Below the last total stand tax, shares and balances as often as records that were added later. */
function doubtRowsBelow(records: readonly Row[], totals: readonly Row[]): Notice[] {
  const [first, last] = [totals[0], totals.at(-1)];
  // Totals that start above the records head their groups.
  if (!first || !last || first.number < (records[0]?.number ?? 0)) return [];
  const below = records.filter((row) => row.number > last.number && row.cells.some(({ type }) => type === 'number'));
  if (!below[0]) return [];
  const example = quote(filledCells(below[0])[0]?.text ?? '');
  const message = `The figures in ${listRows(below)} (${example}) come after the last total, in row ${last.number}, and were counted as records. To settle it, move them above the total if they are records, or remove them if they are not.`;
  return [{ code: 'ambiguous', message }];
}

function doubtNotice(row: Row, label: TotalLabel, columns: readonly TypedColumn[], verdict: Verdict): Notice {
  const reading = verdict === 'doubtful total' ? 'left out as a total' : 'counted as a record';
  const message = `Row ${row.number} has ${quote(label.text)} in column ${quote(columns[label.column]?.name ?? '')}, and may be a total or a record. It was ${reading}. To settle it, label a total "Subtotal", or give a record its full name and details.`;
  return { code: 'ambiguous', message };
}
