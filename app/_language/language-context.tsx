'use client';

import { createContext, type ReactNode, use, useState } from 'react';
import type { Language } from '@/lib/core/language';
import { chinese } from './chinese';
import { languageCookie, languageTags } from './choose-language';
import { english, type Words } from './english';

interface LanguageChoice {
  language: Language;
  choose(language: Language): void;
}

const LanguageContext = createContext<LanguageChoice | null>(null);

const yearSeconds = 365 * 24 * 60 * 60;

export function LanguageProvider({ initial, children }: { initial: Language; children: ReactNode }) {
  const [language, setLanguage] = useState(initial);

  function choose(next: Language): void {
    setLanguage(next);
    document.documentElement.lang = languageTags[next];
    // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing over plain HTTP, as on an office network
    document.cookie = `${languageCookie}=${next}; path=/; max-age=${yearSeconds}; samesite=lax`;
  }

  return <LanguageContext value={{ language, choose }}>{children}</LanguageContext>;
}

export function useLanguage(): LanguageChoice {
  const choice = use(LanguageContext);
  if (!choice) throw new Error('useLanguage needs a LanguageProvider above it.');
  return choice;
}

export function useWords(): Words {
  return useLanguage().language === 'zh' ? chinese : english;
}
