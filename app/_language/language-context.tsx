'use client';

import { createContext, type ReactNode, use, useState } from 'react';
import type { Language } from '@/lib/core/language';
import { rememberChoice } from '../_components/remember-choice';
import { chinese } from './chinese';
import { languageCookie, languageTags } from './choose-language';
import { english, type Words } from './english';

interface LanguageChoice {
  language: Language;
  choose(language: Language): void;
}

const LanguageContext = createContext<LanguageChoice | null>(null);

export function LanguageProvider({ initial, children }: { initial: Language; children: ReactNode }) {
  const [language, setLanguage] = useState(initial);

  function choose(next: Language): void {
    setLanguage(next);
    document.documentElement.lang = languageTags[next];
    rememberChoice(languageCookie, next);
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
