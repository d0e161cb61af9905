import { countScripts, detectLanguage, type Language } from '@/lib/core/language';
import { anyPhrase } from '@/lib/core/text';
import { columnsIn } from '@/lib/tables/profile';
import type { Inputs } from '../brief';

const asksFor: Record<Language, RegExp> = {
  zh: /\bin (?:simplified )?(?:chinese|mandarin)\b|\bchinese[- ](?:version|language)\b|用中文|中文(?:版|的|报告|撰写|写)|[份封篇]中文/i,
  en: /\bin english\b|\benglish[- ](?:version|language)\b|用英[文语]|英文(?:版|的|报告|撰写|写)|[份封篇]英文/i,
};

/** The language that the request asks for, else the one it is written in, else that of its files. */
export function readLanguage(wording: string, { sheet, texts }: Inputs): Language {
  const columns = sheet?.table.columns ?? [];
  // "The average score in English" names a column.
  const own = wording.replace(anyPhrase(columns), ' ');
  const asked = (['zh', 'en'] as const).find((language) => asksFor[language].test(own));
  if (asked) return asked;

  const values = sheet ? columnsIn(sheet, 'category').flatMap((column) => column.values) : [];
  const { han, words } = countScripts(own.replace(anyPhrase(values), ' '));
  // A Chinese request borrows English words far more freely than the reverse.
  if (han + words > 0) return han >= words ? 'zh' : 'en';
  if (columns.some((heading) => countScripts(heading).han > 0)) return 'zh';
  return detectLanguage(texts.map(({ text }) => text).join(' ')) ?? 'en';
}
