import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { decide, problemIn } from '@/lib/quality/check';
import type { Sheet } from '@/lib/tables/profile';
import type { SourceNotes } from './source-notes';

/** Figures can be computed rightly and still be wrong, when the sheet itself is in doubt. */
export function checkSource(sheet: Sheet, { doubts }: SourceNotes, language: Language): Check {
  const ambiguities = sheet.table.notices
    .filter(({ code }) => code === 'ambiguous' || code === 'uncomputed_formulas')
    .map(({ message }) => message);
  return checkDoubts([...doubts, ...ambiguities], language);
}

export function checkDoubts(doubts: readonly string[], language: Language): Check {
  const expected = {
    en: 'Every value in the columns used was read, with nothing in doubt.',
    zh: '所用各列的数值均已读取，没有疑点。',
  };
  const fix = { en: 'Correct the sheet, and run the task again.', zh: '请修正表格后重新生成。' };
  const problems = doubts.map((found) => problemIn(language, { expected, found, where: null, fix }));
  const fail = { en: 'The sheet needs a look', zh: '表格数据有疑点' };
  return decide({ id: 'source', dimension: 'accuracy', pass: expected, fail }, problems, language);
}
