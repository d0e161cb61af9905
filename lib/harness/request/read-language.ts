import { countScripts, detectLanguage, type Language } from '@/lib/core/language';
import { anyPhrase } from '@/lib/core/text';
import type { Inputs } from '../brief';
import { mainObject } from './main-object';
import { inQuotes } from './read-file-work';

const asksFor: Record<Language, { anywhere: RegExp; inObject: RegExp }> = {
  zh: {
    anywhere: /\bin (?:simplified )?(?:chinese|mandarin)\b(?! [a-z]+s\b)|(?:^|[，。请])用?中文(?!系)|用中文[写撰生输]/i,
    inObject: /\bchinese[- ](?:version|language)\b|中文(?!系)/i,
  },
  en: {
    anywhere: /\bin english\b|(?:^|[，。请])用?英文|用英[文语][写撰生输]/i,
    inObject: /\benglish[- ](?:version|language)\b|英文|英语(?=邮件|信|作文|演讲|通知|自我)/i,
  },
};

/** The language that the request asks for, else the one it is written in, else that of its files. */
export function readLanguage(
  wording: string,
  { sheet, batch, texts, edit, originals }: Pick<Inputs, 'sheet' | 'batch' | 'texts' | 'edit' | 'originals'>,
): Language {
  const columns = (sheet ?? batch)?.table.columns ?? [];
  // "The average score in English" names a column, and an edit quotes its file's text in whatever language that is.
  const own = (edit ? wording.replace(inQuotes, ' ') : wording).replace(anyPhrase(columns), ' ').trim();
  const asked = (['zh', 'en'] as const).find(
    (code) => asksFor[code].anywhere.test(own) || asksFor[code].inObject.test(mainObject(own)),
  );
  if (asked) return asked;

  // Either language borrows the other's names and terms, but not its little words.
  const frames = {
    en: own.match(/\b(?:the|an?(?= [a-z])|to|of|for|and|on|in|this|is|please|write|make)\b/gi)?.length ?? 0,
    zh: own.match(/[的了写请把给份个和是]/g)?.length ?? 0,
  };
  if (frames.en !== frames.zh) return frames.zh > frames.en ? 'zh' : 'en';
  const { han, words } = countScripts(own);
  if (han + words > 0) return han >= words ? 'zh' : 'en';
  if (columns.some((heading) => countScripts(heading).han > 0)) return 'zh';
  if (edit) return countScripts(edit.outline).han > 3 ? 'zh' : 'en';
  return originals[0]?.document.language ?? detectLanguage(texts.map(({ text }) => text).join(' ')) ?? 'en';
}
