import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { clip } from '@/lib/core/text';
import type { Table } from '../../tree';
import type { Draft } from './draft';

/** Word calls a file damaged when a table has more. */
const mostColumns = 63;
const perPart = 11;

export function wideNotice(code: 'table_cramped' | 'table_split', table: Table, language: Language): Notice {
  const name = clip(table.caption ?? table.columns.map(({ title }) => title).join(' '), 30);
  const messages = {
    table_cramped: {
      zh: `表格“${name}”超出页面宽度，部分词语或数字被折成两行。请减少列数，或改用 Excel。`,
      en: `The table "${name}" is too wide for the page, so some words or numbers break across lines. Use fewer columns, or Excel.`,
    },
    table_split: {
      zh: `表格“${name}”超过 Word 的 ${mostColumns} 列上限，已拆成多个表格，每个都带第一列。`,
      en: `The table "${name}" has more than Word's ${mostColumns} columns, so it is set as several, each with the first column.`,
    },
  };
  return { code, message: messages[code][language] };
}

export function splitColumns(table: Table, draft: Draft): Table[] {
  if (table.columns.length <= mostColumns) return [table];
  draft.notices.push(wideNotice('table_split', table, draft.language));
  return Array.from({ length: Math.ceil((table.columns.length - 1) / perPart) }, (_, part) => {
    const pick = <T>(row: readonly T[]) => row.filter((_, at) => at === 0 || Math.ceil(at / perPart) === part + 1);
    const { columns, rows, total } = table;
    return { ...table, columns: pick(columns), rows: rows.map(pick), total: total && pick(total), spans: [] };
  });
}
