import type { Language } from '@/lib/core/language';

const longestName = 31;

/** Names that Excel accepts, no two alike in any case. One that is already so stays as it is. */
export function nameSheets(wishes: readonly string[], language: Language): string[] {
  // Excel keeps this name for itself.
  const taken = new Set(['history']);
  return wishes.map((wish, index) => {
    const safe = wish.replace(
      /\s*[\\/?*:[\]：／＼？＊［］\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+\s*|_(?=x[\da-f]{4}_)/giu,
      ' ',
    );
    const base = trim(safe.replace(/ {2,}/g, ' ')) || `${{ zh: '表', en: 'Sheet' }[language]}${index + 1}`;
    for (let copy = 1; ; copy++) {
      const ending = copy === 1 ? '' : ` (${copy})`;
      const name = shorten(base, longestName - ending.length) + ending;
      if (taken.has(name.toLowerCase())) continue;
      taken.add(name.toLowerCase());
      return name;
    }
  });
}

function trim(name: string): string {
  return name.replace(/^[\s']+|[\s']+$/g, '');
}

function shorten(name: string, length: number): string {
  if (name.length <= length) return name;
  const space = name.lastIndexOf(' ', length);
  return trim(name.slice(0, space > length / 2 ? space : length).replace(/[\ud800-\udbff]$/, ''));
}
