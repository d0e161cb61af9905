import { escapePattern } from '@/lib/core/text';

export interface Match {
  /** Of the text that holds it. */
  index: number;
  start: number;
  end: number;
}

export interface Found {
  matches: Match[];
  how: 'exact' | 'loose' | 'caseless' | 'inside';
  /** The longer words and numbers that hold it, and were passed over. */
  longer: string[];
  /** Other spellings of it that were passed over. */
  variants: string[];
}

const alike = ["'‘’‛′＇", '"“”„″＂', '-‐‑‒–—−－', ',，', ':：', ';；', '(（', ')）', '!！', '?？', '%％'];
const letter = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{M}]/u;
const numeral = /[零〇一二两三四五六七八九十百千万亿]/;

function loosely(find: string): string {
  return find.replace(/\s+|\\n|./gsu, (each) => {
    if (/^(?:\s|\\n)/.test(each)) return '\\s+';
    const kind = alike.find((characters) => characters.includes(each));
    return `${kind ? `[${kind}]` : escapePattern(each)}[\\u00ad\\u200b]?`;
  });
}

function cutsNumber(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 5)];
  if (/\d$/.test(before)) return /^(?:\.?\d|,\d{3}(?!\d))/.test(after);
  return (/\d\.$/.test(before) && /^\d/.test(after)) || (/\d,$/.test(before) && /^\d{3}(?!\d)/.test(after));
}

const cutsWord = (text: string, at: number) =>
  [letter, numeral].some((kind) => kind.test(text.charAt(at - 1)) && kind.test(text.charAt(at)));

/** Whole words first, then with any quotes, dashes and spaces, then in any case, then inside words. Never inside a number. */
export function findMatches(texts: readonly string[], find: string): Found {
  const search = (source: string, flags: string, cuts: (typeof cutsWord)[]) => {
    const pattern = new RegExp(source, `gu${flags}`);
    const matches: Match[] = [];
    for (const [index, text] of texts.entries()) {
      for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
        const [start, end] = [found.index, pattern.lastIndex];
        if (!cuts.some((cut) => cut(text, start) || cut(text, end))) matches.push({ index, start, end });
        else pattern.lastIndex = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
      }
    }
    return matches;
  };
  const whole = [cutsNumber, cutsWord];
  const caseless = search(loosely(find), 'i', whole);
  const ways = [
    ['exact', () => search(escapePattern(find), '', whole)],
    ['loose', () => search(loosely(find), '', whole)],
    ['caseless', () => caseless],
    ['inside', () => search(escapePattern(find), '', [cutsNumber])],
  ] as const;
  const [how, matches] = ways.reduce<[Found['how'], Match[]]>(
    (found, [way, look]) => (found[1].length > 0 ? found : [way, look()]),
    ['exact', []],
  );
  const taken = new Set(matches.map(({ index, start }) => `${index} ${start}`));
  const others = (all: Match[]) => all.filter(({ index, start }) => !taken.has(`${index} ${start}`));
  const widened = ({ index, start, end }: Match) => {
    const text = texts[index] ?? '';
    const isCut = (at: number) => whole.some((cut) => cut(text, at));
    let [from, to] = [start, end];
    while (isCut(from)) from--;
    while (isCut(to)) to++;
    return text.slice(from, to);
  };
  return {
    matches,
    how,
    longer: others(search(escapePattern(find), '', []))
      .map(widened)
      .filter((each) => each !== find),
    variants: others(caseless).map(widened),
  };
}
