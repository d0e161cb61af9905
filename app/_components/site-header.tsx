'use client';

import { Languages, Plus } from 'lucide-react';
import Image from 'next/image';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { languageTags } from '../_language/choose-language';
import { useLanguage, useWords } from '../_language/language-context';

const ownNames = { en: 'English', zh: '中文' };

export function SiteHeader() {
  const words = useWords();
  const { language, choose } = useLanguage();
  const other = language === 'en' ? 'zh' : 'en';
  const isHome = usePathname() === '/';
  return (
    <header className="border-b border-line bg-card">
      <div className="mx-auto flex h-12 max-w-7xl items-center gap-1 px-4 sm:px-6">
        <Link href="/" className="mr-auto flex items-center gap-2 rounded text-[15px] font-semibold">
          <Image src="/icon.svg" alt="" width={22} height={22} loading="eager" />
          Octavo
        </Link>
        {!isHome && (
          <Link href="/" className="button button-quiet">
            <Plus size={15} />
            {words.newTask}
          </Link>
        )}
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
