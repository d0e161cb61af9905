import type { Pattern } from '@/lib/core/experience';
import { sheetExtensions } from '@/lib/core/formats';
import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import { decideFound } from '@/lib/quality/check';
import { readTable } from '@/lib/tables/read/read-table';
import type { Brief } from '../brief';
import { ofKind } from '../inputs/attachment';

type Columns = Pattern['columns'];

export async function columnsOf({ sheet, batch, isOpen, files, sheetOptions }: Brief): Promise<Columns> {
  if (sheet) return sheet.columns.map(({ heading, role }) => ({ heading, role }));
  const [file] = isOpen ? ofKind(files, sheetExtensions) : [];
  // The agent will hear for itself why a sheet cannot be read.
  const table = batch?.table ?? (file && (await readTable(file.bytes, file.filename, sheetOptions).catch(() => null)));
  return table?.columns.map((heading) => ({ heading, role: '' })) ?? [];
}

/** Whether a column of text is a category depends on how many rows there are, so only these kinds are compared. */
const kindOf = (role: string): string => (role === 'measure' || role === 'date' ? role : 'text');

/** A column that is gone or holds another kind of value needs review. One that is new is only told. */
export function compareColumns(before: Columns, now: Columns, language: Language): { check: Check; notices: Notice[] } {
  const found = before.flatMap(({ heading, role }) => {
    const same = now.find((column) => column.heading === heading);
    if (!same) return { en: `“${heading}” is gone`, zh: `缺少“${heading}”` }[language];
    return kindOf(same.role) === kindOf(role)
      ? []
      : { en: `“${heading}” holds another kind of value`, zh: `“${heading}”的数据类型变了` }[language];
  });
  const added = now.flatMap(({ heading }) =>
    before.some((column) => column.heading === heading) ? [] : `“${heading}”`,
  );
  const pass = { en: 'The sheet has every column that it had before.', zh: '表格保留了原有的各列。' };
  const fail = { en: 'The sheet’s columns changed', zh: '表格的列有变化' };
  const fix = {
    en: 'See that the result is still what you need, or restore the column.',
    zh: '请确认结果是否仍然适用，或恢复该列。',
  };
  const message = {
    en: `The sheet has new columns: ${joinList(added, 'en')}.`,
    zh: `表格新增了以下列：${joinList(added, 'zh')}。`,
  }[language];
  return {
    check: decideFound({ id: 'columns', dimension: 'completeness', required: true, pass, fail }, found, fix, language),
    notices: added.length > 0 ? [{ code: 'new_columns', message }] : [],
  };
}
