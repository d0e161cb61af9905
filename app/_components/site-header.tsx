'use client';

import { Languages } from 'lucide-react';
import Image from 'next/image';
import Link from 'next/link';
import { languageTags } from '../_language/choose-language';
import { useLanguage, useWords } from '../_language/language-context';
import type { Appearance } from './appearance';
import { AppearanceSwitch } from './appearance-switch';
import { SignOut } from './sign-out';
import { SiteNav } from './site-nav';

const ownNames = { en: 'English', zh: '中文' };

export function SiteHeader({ appearance }: { appearance: Appearance }) {
  const words = useWords();
  const { language, choose } = useLanguage();
  const other = language === 'en' ? 'zh' : 'en';
  return (
    <header className="border-b border-line bg-card">
      <a href="#content" className="button fixed top-1.5 left-2 z-50 not-focus:-translate-y-16">
        {words.nav.skip}
      </a>
      <div className="mx-auto flex max-w-7xl flex-wrap items-center gap-x-1 px-4 sm:px-6">
        <Link href="/" className="flex h-12 items-center gap-2 rounded -outline-offset-2 text-[15px] font-semibold">
          <Image src="/icon.svg" alt="" width={22} height={22} loading="eager" />
          Octavo
        </Link>
        <SiteNav />
        <span className="grow" />
        <SignOut />
        <AppearanceSwitch initial={appearance} />
        <button
          type="button"
          lang={languageTags[other]}
          className="button button-quiet -mr-2.5"
          onClick={() => choose(other)}
        >
          <Languages size={15} />
          {ownNames[other]}
        </button>
      </div>
    </header>
  );
}
