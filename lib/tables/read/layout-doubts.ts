import type { Notice } from '@/lib/core/notice';
import type { Cell, Row } from '../table';
import { isLabel, isValue } from './cell-kinds';
import { looksLikeHeadings } from './find-header';
import { cellAt, filledCells, isFilled } from './grid';
import { looksLikeChineseName } from './looks-like-name';
import type { TypedColumn } from './type-columns';
import { listRows, quote } from './wording';

/** A file with no header would lose its first record to one. */
export function doubtHeader(header: Row, columns: readonly TypedColumn[], records: readonly Row[]): Notice[] {
  const cell = valueIn(header, columns) ?? partyIn(header, columns, records.slice(0, 20));
  if (!cell) return [];
  const message = `Row ${header.number} was taken as the header, but it looks like a record: it holds ${quote(cell.text)}. To settle it, add a row of headings, or name the header with --header-row.`;
  return [{ code: 'ambiguous', message }];
}

/** An address or a name that stands over more of the same. */
function partyIn(header: Row, columns: readonly TypedColumn[], records: readonly Row[]): Cell | undefined {
  const kinds = [looksLikeChineseName, (text: string) => /^[^\s@]+@[^\s@]+\.\w+$/.test(text)];
  return columns
    .map(({ index }) => cellAt(header, index))
    .find(({ text }, place) =>
      kinds.some(
        (isKind) =>
          isKind(text) && records.filter((row) => isKind(cellAt(row, place).text)).length > records.length / 3,
      ),
    );
}

function valueIn(header: Row, columns: readonly TypedColumn[]): Cell | undefined {
  const over = columns.filter(({ kind }) => kind !== 'text').map(({ index }) => cellAt(header, index));
  const values = over.filter(isValue);
  const isPeriod = (text: string) => /^(?:19|20)\d\d$/.test(text);
  if (!values[0] || values.length <= over.length / 2 || values.every(({ text }) => isPeriod(text))) return undefined;
  const headsOtherThings = columns.every(({ index, kind }) => kind !== 'date' || !isValue(cellAt(header, index)));
  const areDatesOverNumbers = values.every(({ type, text }) => type === 'date' || /\d[-/年]\d|^[a-z]{3}/i.test(text));
  return headsOtherThings && (looksLikeHeadings(header) || areDatesOverNumbers) ? undefined : values[0];
}

/** Words where the numbers should be may be the real header, or the start of a second table. */
export function doubtRecords(records: readonly Row[], columns: readonly TypedColumn[]): Notice[] {
  const places = [...columns.keys()].filter((place) => ['number', 'date'].includes(columns[place]?.kind ?? ''));
  if (records.every(hasValue)) return [];
  // A word that recurs among the numbers, such as 缺考, is a remark and not a heading.
  const uses = new Map<string, number>();
  for (const row of records) {
    for (const { type, text } of places.map((place) => cellAt(row, place))) {
      if (type === 'text') uses.set(text, (uses.get(text) ?? 0) + 1);
    }
  }
  const suspect = records.find((row, at) => {
    if (hasValue(row)) return false;
    const words = places
      .map((place) => cellAt(row, place))
      .filter((cell) => uses.get(cell.text) === 1 && isLabel(cell));
    if (words.length > 1) return true;
    const followsGap = row.number > (records[at - 1] ?? row).number + 1;
    if (!followsGap && !(at === 0 && words.length > 0)) return false;
    const cells = filledCells(row);
    return cells.length > 1 && cells.every(isLabel) && (words.length > 0 || headsNextRow(row, records[at + 1]));
  });
  if (!suspect) return [];
  const texts = filledCells(suspect).map(({ text }) => text);
  const message = `Row ${suspect.number} looks like headings (${quote(texts.join(', '))}), but was counted as a record. If it is the header, say so with --header-row ${suspect.number}; if it starts another table, move that to a sheet of its own.`;
  return [{ code: 'ambiguous', message }];
}

function hasValue(row: Row): boolean {
  return row.cells.some((cell) => 'value' in cell);
}

function headsNextRow(row: Row, next: Row | undefined): boolean {
  if (!next) return false;
  return next.cells.every((cell, place) => isFilled(cell) === isFilled(cellAt(row, place))) && next.cells.some(isValue);
}

/** In a text file, a separator inside a value pushes the rest of its line into the wrong columns. */
export function doubtLineLengths(tiers: readonly Row[], lines: readonly Row[], separator: string): Notice[] {
  const width = Math.max(...tiers.map(({ cells }) => cells.length));
  const named = Math.max(...tiers.map(({ cells }) => cells.findLastIndex(isFilled) + 1));
  const long = lines.filter(({ cells }) => cells.length > width && cells.findLastIndex(isFilled) >= width);
  const short = lines.filter(({ cells }) => cells.length < named);
  const notices: Notice[] = [];
  if (long[0]) {
    const extra = quote(long[0].cells.findLast(isFilled)?.text ?? '');
    const mark = separator === '\t' ? 'a tab' : `"${separator}"`;
    const message = `There are more values than headings in ${listRows(long)}, so some may be in the wrong column; ${extra} was put in a column of its own. To settle it, put quotation marks around any value that contains ${mark}, or add the missing heading.`;
    notices.push({ code: 'ambiguous', message });
  }
  if (short.length > 0) {
    const message = `There are fewer values than headings in ${listRows(short)}. The last columns were read as blank there.`;
    notices.push({ code: 'short_rows', message });
  }
  return notices;
}
