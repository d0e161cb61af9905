import { countScripts } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Cell, Row } from '../table';
import { isCaption, isLabel, isValue } from './cell-kinds';
import { filledCells, filledColumns, isFilled, type Merge } from './grid';
import { looksLikeName } from './looks-like-name';
import { isUnitsRow, statedUnitIn, unitNotices } from './stated-units';
import { opensWithTotal } from './total-label';
import { listRows, quote } from './wording';

const noteOpening =
  /^(?:[*※†]|# |[(（]?(?:备注|備註|附注|注|註|说明|說明|数据来源|资料来源|来源|制表人?|填表人|审核人?|单位)\s*\d*[:：]|(?:notes?|sources?|remarks?)\s*\d*:|(?:generated|exported|printed|prepared|approved) (?:on|by|at|from)\b|page \d|第\s*\d+\s*页|共\s*\d+\s*[条页行]|\(?\d+ (?:rows?|records?)\b|end of (?:report|file|data)|以下空白)/i;

/** "共 12 人" or "Total: 12 people", which is no entry even in a list of one column. */
const headCount = /^(?:共计?|[合总]计)\s*[:：]?\s*\d+\s*[人名位条项家个]$|^[Tt]otal:? \d+(?: [a-z]+)?$/;

/** How far up from the end notes are looked for. */
const tailLength = 30;

/** Leaves out what is below the header and is no record: the header again, units, notes, and headings of sections. */
export function dropFurniture(
  body: readonly Row[],
  above: readonly Row[],
  tiers: readonly Row[],
  merges: readonly Merge[],
): { rows: Row[]; notices: Notice[]; statedUnit: string | undefined } {
  const spans = new Map<string, number>();
  for (const { top, left, right } of merges) spans.set(`${top}:${left}`, right - left + 1);
  const spanOf = (row: Row) => spans.get(`${row.number}:${row.cells.findIndex(isFilled)}`) ?? 1;
  const width = new Set(tiers.flatMap(filledColumns)).size;

  const repeats = findRepeats(body, [...above, ...tiers]);
  const units = isUnitsRow(body, tiers) ? body[0] : undefined;
  const rest = body.filter((row) => !repeats.has(row) && row !== units && !isRule(row));
  const footnotes = findFootnotes(rest, width, spanOf);
  const names = footnotes.filter(isLoneName).reverse();
  const notes = new Set(footnotes.filter((row) => !isLoneName(row)));
  for (const row of merges.length > 0 && width > 1 ? rest : []) {
    if (spanOf(row) >= width && filledCells(row).length === 1) notes.add(row);
  }

  const notices = unitNotices(units, [...above, ...notes]);
  const doubtful = names.filter((row) => !notes.has(row));
  if (doubtful[0]) {
    const message = `${quote(filledCells(doubtful[0])[0]?.text ?? '')} stands alone at the end, in ${listRows(doubtful)}, and may be a note or a record. It was counted as a record. To settle it, give a record its details, or start a note with "Note:".`;
    notices.push({ code: 'ambiguous', message });
  }
  if (repeats.size > 0) {
    const message = `Left out ${listRows([...repeats])}, where the header or title is repeated.`;
    notices.push({ code: 'repeated_header', message });
  }
  const noteRows = [...notes].sort((a, b) => a.number - b.number);
  if (noteRows[0]) {
    const example = quote(filledCells(noteRows[0])[0]?.text ?? '');
    notices.push({ code: 'note_rows', message: `Left out ${listRows(noteRows)} as notes, not records: ${example}.` });
  }
  return { rows: rest.filter((row) => !notes.has(row)), notices, statedUnit: statedUnitIn([...above, ...notes]) };
}

/** A line of dashes, as a database's console draws under the header. */
function isRule(row: Row): boolean {
  return row.cells.every(isRuleOrBlank);
}

function isRuleOrBlank(cell: Cell): boolean {
  return !isFilled(cell) || /^[-=_:+]{3,}$/.test(cell.text);
}

function findRepeats(body: readonly Row[], head: readonly Row[]): Set<Row> {
  const opening = (row: Row) => row.cells.find(isFilled)?.text.toLowerCase();
  const whole = (row: Row) =>
    filledColumns(row)
      .map((column) => `${column}:${row.cells[column]?.text.toLowerCase()}`)
      .join('\n');
  const [openings, wholes] = [
    new Set(head.map(opening)),
    new Set(head.filter((row) => row.cells.some(isLabel)).map(whole)),
  ];
  return new Set(body.filter((row) => openings.has(opening(row)) && wholes.has(whole(row))));
}

function findFootnotes(rows: readonly Row[], width: number, spanOf: (row: Row) => number): Row[] {
  const tail = rows.slice(-tailLength);
  const notes: Row[] = [];
  for (let at = tail.length - 1; at >= 0; at--) {
    const row = tail[at];
    if (!row || !mayBeNote(row, width)) break;
    // The block that this row is in starts at a gap or a total, or it runs on from the records.
    let start = at;
    while (start > 0 && runsOn(tail[start - 1], tail[start], width)) start--;
    const [before, first] = [tail[start - 1], tail[start]];
    const followsTotal = before !== undefined && width > 1 && opensWithTotal(before);
    const followsGap = before !== undefined && first?.number !== before.number + 1;
    const isListed = width > 1 && tail.slice(start, at).some(opensNote);
    if (!(followsTotal || isListed || readsAsNote(row, width, followsGap, spanOf(row) > 1))) break;
    notes.push(row);
  }
  return notes;
}

/** A name that was added below the rest stands where a note would, and must not be lost as one. */
function isLoneName(row: Row): boolean {
  const [cell, ...more] = filledCells(row);
  return (
    cell !== undefined &&
    more.length === 0 &&
    looksLikeName(cell.text) &&
    !noteOpening.test(cell.text.replace(/^\*/, ''))
  );
}

function runsOn(above: Row | undefined, row: Row | undefined, width: number): boolean {
  return above !== undefined && row?.number === above.number + 1 && mayBeNote(above, width);
}

function opensNote(row: Row): boolean {
  return noteOpening.test(filledCells(row)[0]?.text ?? '');
}

function mayBeNote(row: Row, width: number): boolean {
  const cells = filledCells(row);
  const [first] = cells;
  if (!first || !isLabel(first) || (opensWithTotal(row) && cells.some(isValue))) return false;
  if (cells.length === 1) return true;
  // Signature lines, and a note that its own commas have split.
  const captions = cells.filter(isCaption).length;
  if (!cells.some(isValue) && opensNote(row)) {
    // A star also marks a name.
    return (
      !first.text.startsWith('*') ||
      (cells.length < width && lengthOf(first.text) > 1 && !looksLikeName(first.text.slice(1)))
    );
  }
  return (
    isCaption(first) &&
    (captions === cells.length ||
      (cells.length < width && /[:：]$/.test(first.text)) ||
      (captions > 1 && captions >= cells.length / 2))
  );
}

/** A lone name in the last row is a record with blanks, so it takes more than being alone to be a note. */
function readsAsNote(row: Row, width: number, followsGap: boolean, isMerged: boolean): boolean {
  const cells = filledCells(row);
  const text = cells[0]?.text ?? '';
  if (headCount.test(text)) return true;
  if (width === 1) return followsGap && opensNote(row);
  if (opensNote(row) || cells.some(isCaption) || isMerged) return true;
  const length = lengthOf(text);
  return followsGap ? length >= 3 || /confidential|机密/i.test(text) : length >= 5 && /[.。!！;；]$/.test(text);
}

function lengthOf(text: string): number {
  const { han, words } = countScripts(text);
  return words + han / 2;
}
