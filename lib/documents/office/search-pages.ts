const rightToLeft = /[\u05D0-\u07FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
/** Letters of one direction, or digits. */
const word = /\p{N}+|(?:(?=\p{L})[\u05D0-\u07FF]\p{M}*)+|(?:(?![\u05D0-\u07FF])\p{L}\p{M}*)+/gu;
/** The scripts of South and South-East Asia, and Hebrew with points, merge and move, and cannot be read back. */
const reshaped = /[\u0900-\u109F\u1780-\u17FF]+|[\u05D0-\u05EA]*[\u0591-\u05C7][\u0591-\u05EA]*/u;
/** Fonts draw these with the glyph of an ordinary character, and Unicode's normal forms do not map them back. */
const radical = /[\u2E80-\u2EF3\u31C0-\u31E3]/;

interface Line {
  text: string;
  page: number;
}

/** Returns a test of whether a value is on these pages, however it was wrapped and shaped. */
export function searchPages(pages: readonly (readonly string[])[]): (value: string) => boolean {
  const lines = pages
    .flatMap((texts, page) => texts.map((text) => ({ text: fold(text), page })))
    .filter(({ text }) => text !== '');
  const whole = lines.map(({ text }) => text).join('');
  const has = (text: string) => whole.includes(text) || isWrapped(text, lines);
  const hasWord = (text: string) => has(text) || (rightToLeft.test(text) && has([...text].reverse().join('')));
  // A line that mixes directions is drawn in another order than it is read, so its words are sought one by one.
  const isMixed = pages.some((texts) => texts.some((text) => rightToLeft.test(text)));
  const hasPart = (part: string) => (isMixed ? (part.match(word) ?? []).map(fold).every(hasWord) : has(fold(part)));
  return (value) => value.split(reshaped).every(hasPart);
}

/**
 * Drops what layout changes: case, width, spaces, marks and emoji that are placed apart, Arabic's ligature and filler,
 * and the difference between signs that share a glyph.
 */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u0627\u0640]/gu, '')
    .replace(/[\p{Extended_Pictographic}\p{Emoji_Presentation}]/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2022\u2027\u30FB]/g, '·')
    .replace(/\u301C/g, '~')
    .replace(/\u22EF/g, '...');
}

/** Follows a value from line to line, past an added hyphen, and past whatever is drawn between two pages. */
function isWrapped(value: string, lines: readonly Line[]): boolean {
  // How much of the value has been found: up to the line before, and up to some line of each page.
  let adjoining = new Set<number>();
  const byPage = new Map<number, Set<number>>();
  for (const { text, page } of lines) {
    const reached = new Set<number>();
    const follow = (inValue: number, inText: number) => {
      let [found, at] = [inValue, inText];
      for (; found < value.length && at < text.length && isSame(value.charAt(found), text.charAt(at)); at++) found++;
      if (found > inValue && (at === text.length || text.slice(at) === '-')) reached.add(found);
      return found === value.length;
    };
    for (const found of [...adjoining, ...(byPage.get(page - 1) ?? [])]) if (follow(found, 0)) return true;
    for (let at = 0; at < text.length; at++) if (follow(0, at)) return true;
    if (text !== '-') adjoining = reached;
    else for (const found of reached) adjoining.add(found);
    if (reached.size > 0) byPage.set(page, new Set([...(byPage.get(page) ?? []), ...reached]));
  }
  return false;
}

function isSame(wanted: string, drawn: string): boolean {
  return wanted === drawn || (wanted >= '\u3400' && wanted <= '\u9FFF' && radical.test(drawn));
}
