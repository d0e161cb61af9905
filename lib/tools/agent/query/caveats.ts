import type { Notice } from '@/lib/core/notice';
import { flawOf } from '@/lib/tables/read/grid';
import type { Row, Table } from '@/lib/tables/table';
import type { Result } from './run-query';
import { nameRows, type Remarks } from './scope';
import { placesWhere, type Series } from './series';

/** The reader's notices. That it read only one sheet is no news, where the model may read them all. */
export function readerNotices({ notices }: Table): Notice[] {
  return notices.filter(({ code }) => code !== 'other_sheets');
}

/** The reader's doubts about the sheet and these columns, without the advice that only a user can follow. */
export function doubtsAbout({ doubts }: Table, isUsed: (column: string) => boolean): string[] {
  return doubts
    .filter(({ column }) => column === null || isUsed(column))
    .map(({ message }) => message.replace(/(?<=\. )[^.]*--[a-z][^.]*\.$/, '').trim());
}

/** Says what about the sheet itself bears on a result. */
export function warnOfSheet(
  table: Table,
  { matched, isSummary }: Result,
  used: readonly Series[],
  remarks: Remarks,
): void {
  const all = (rows: readonly Row[]) => nameRows({ rows }, [...rows.keys()]);
  const hidden = matched.filter((row) => row.hidden);
  if (hidden.length > 0) {
    const rows = all(hidden);
    remarks.warn('hidden_rows', { en: `The result includes hidden ${rows.en}.`, zh: `结果包含隐藏的${rows.zh}。` });
  }
  if (table.totalRows.length > 0 && (isSummary || matched.length === table.rows.length)) {
    const rows = all(table.totalRows);
    remarks.warn('total_rows', {
      en: `The sheet's own totals (${rows.en}) are left out.`,
      zh: `表中自带的合计（${rows.zh}）未计入。`,
    });
  }
  if (table.notices.some(({ code }) => code === 'other_sheets')) remarks.tell(`Only sheet ${table.sheet} was read.`);
  const kept = new Set(matched);
  for (const { name, cells = [], values, shape } of used) {
    const flawed = placesWhere(values, (_, at) => {
      const [cell, row] = [cells[at], table.rows[at]];
      return cell !== undefined && row !== undefined && flawOf(cell) !== undefined && kept.has(row);
    });
    const rows = nameRows(table, flawed);
    if (flawed.length > 0) {
      remarks.warn('flawed_cells', {
        en: `${name} holds an error, or a value that the sheet has lost, in ${rows.en}.`,
        zh: `“${name}”在${rows.zh}是错误值，或原值已丢失。`,
      });
    }
    if (shape.mayBeFractions) {
      remarks.warn('small_percentages', {
        en: `${name} has no value above 1. It was read as its heading says: 0.5 as 0.5%, not as 50%.`,
        zh: `“${name}”没有大于 1 的值，已按列名读取：0.5 即 0.5%，而非 50%。`,
      });
    }
    if (shape.isMixed) {
      remarks.warn('mixed_units', {
        en: `${name} mixes units, which were not converted.`,
        zh: `“${name}”混用了不同单位，未作换算。`,
      });
    }
  }
  for (const doubt of doubtsAbout(table, (column) => used.some(({ name }) => name === column))) remarks.tell(doubt);
}
