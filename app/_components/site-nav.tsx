'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useWords } from '../_language/language-context';

const pages = [
  { name: 'start', href: '/', within: /^\/$/ },
  { name: 'batch', href: '/fill', within: /^\/fill\b/ },
  { name: 'tasks', href: '/tasks', within: /^\/(tasks?|trace)\b/ },
  { name: 'files', href: '/files', within: /^\/files\b/ },
  { name: 'experience', href: '/experience', within: /^\/experience\b/ },
  { name: 'status', href: '/status', within: /^\/status\b/ },
  { name: 'api', href: '/docs', within: /^\/docs\b/ },
] as const;

/** On a phone it takes a line of its own, so that every page stays one tap away. */
export function SiteNav() {
  const words = useWords().nav;
  const path = usePathname();
  return (
    <nav
      aria-label={words.label}
      className="order-last -mb-px flex w-full justify-between overflow-x-auto md:order-none md:ml-6 md:w-auto md:gap-4"
    >
      {pages.map(({ name, href, within }) => (
        <Link
          key={name}
          href={href}
          prefetch={false}
          aria-current={within.test(path) ? 'page' : undefined}
          className="flex h-10 shrink-0 items-center border-y-2 border-transparent px-1 text-sm text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink md:h-[49px]"
        >
          {words[name]}
        </Link>
      ))}
    </nav>
  );
}
