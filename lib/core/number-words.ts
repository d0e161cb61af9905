const ones = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen`.split(/\s+/);
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
// "Twenty five-minute talks" are twenty talks, but "a twenty five-minute talk" is one.
const spacedOnes = ` (?:${ones.slice(0, 9).join('|')})\\b(?:(?<=\\ban? \\w+ \\w+)|(?!-| (?:minute|hour|day|week|page) \\w+s\\b))`;
const belowHundred = `(?:(?:${tens.join('|')})(?:-(?:${ones.join('|')})|${spacedOnes})?|${ones.join('|')})`;

/** Patterns for a number in words: below a thousand in English, and below ten thousand in Chinese. */
export const englishNumber = `\\b${belowHundred}(?: hundred(?: (?:and )?${belowHundred})?)?\\b`;
export const chineseNumber =
  '[一二两三四五六七八九十][零一二两三四五六七八九十百千]{0,8}(?:点[零一二三四五六七八九]{1,12}(?![十分]))?';

function readEnglish(text: string): number {
  return text
    .toLowerCase()
    .split(/[ -]/)
    .reduce((total, word) => {
      if (word === 'hundred') return total * 100;
      return total + (tens.includes(word) ? 20 + 10 * tens.indexOf(word) : ones.indexOf(word) + 1);
    }, 0);
}

function readChinese(text: string): number {
  const digitOf = (character: string): number => '零一二三四五六七八九'.indexOf(character);
  const places: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
  const [whole = '', fraction = ''] = text.replaceAll('两', '二').split('点');
  let total = 0;
  let digit = 0;
  for (const character of whole) {
    const place = places[character];
    if (place) total += (digit || 1) * place;
    digit = place ? 0 : digitOf(character);
  }
  // The last place may be left unsaid: 八千五 is 8,500, and 8,005 is 八千零五.
  const lastPlace = (places[whole.at(-2) ?? ''] ?? 10) / 10;
  return total + digit * lastPlace + Number(`0.${[...fraction].map(digitOf).join('')}`);
}

/** Reads 1,200, "twenty-five" or 三百零五. */
export function readNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(',', ''));
  return /^[a-z]/i.test(text) ? readEnglish(text) : readChinese(text);
}

const scales: Record<string, number> = {
  ...{ 千: 1e3, 万: 1e4, 百万: 1e6, 千万: 1e7, 亿: 1e8, 万亿: 1e12 },
  ...{ k: 1e3, thousand: 1e3, m: 1e6, mn: 1e6, million: 1e6, b: 1e9, bn: 1e9, billion: 1e9 },
};

/** What 万 or million multiplies by; 1 for no such word. */
export function scaleOf(word: string | undefined): number {
  return scales[word?.trim().toLowerCase() ?? ''] ?? 1;
}
