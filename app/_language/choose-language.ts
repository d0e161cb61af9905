import { type Language, languageSchema } from '@/lib/core/language';

export const languageCookie = 'octavo_language';

export const languageTags: Record<Language, string> = { en: 'en', zh: 'zh-CN' };

/** The user's own choice, else the first of ours that the browser asks for. Browsers list them best first. */
export function chooseLanguage(chosen: string | undefined, acceptLanguage: string | null): Language {
  const asked = (acceptLanguage ?? '').split(',').map((range) => range.trim().toLowerCase().split(/[-;]/)[0]);
  return [chosen, ...asked].flatMap((name) => languageSchema.safeParse(name).data ?? [])[0] ?? 'en';
}
