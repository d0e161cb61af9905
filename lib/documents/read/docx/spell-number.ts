import { capitalise } from '@/lib/core/text';
import { spellCount } from '@/lib/tables/read/spell-numerals';
import { spellCounter } from '../../list-marker';
import type { Marker } from '../../tree';

/** Word's number formats that a list of the tree can count in. */
export const counters: Record<string, Marker['counter'] | undefined> = {
  decimal: 'decimal',
  decimalHalfWidth: 'decimal',
  lowerLetter: 'lowerLetter',
  upperLetter: 'upperLetter',
  lowerRoman: 'lowerRoman',
  upperRoman: 'upperRoman',
  chineseCounting: 'chinese',
  chineseCountingThousand: 'chinese',
  japaneseCounting: 'chinese',
  taiwaneseCounting: 'chinese',
  taiwaneseCountingThousand: 'chinese',
};

/** Past the end of these, Word goes on in digits. */
const series: Record<string, string | undefined> = {
  decimalEnclosedCircle: '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳',
  decimalEnclosedCircleChinese: '①②③④⑤⑥⑦⑧⑨⑩',
  decimalEnclosedParen: '⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅⒆⒇',
  decimalEnclosedFullstop: '⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑⒒⒓⒔⒕⒖⒗⒘⒙⒚⒛',
  ideographEnclosedCircle: '㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩',
  ideographTraditional: '甲乙丙丁戊己庚辛壬癸',
  ideographZodiac: '子丑寅卯辰巳午未申酉戌亥',
};

const digitSets: Record<string, string | undefined> = {
  decimalFullWidth: '０１２３４５６７８９',
  decimalFullWidth2: '０１２３４５６７８９',
  ideographDigital: '〇一二三四五六七八九',
  taiwaneseDigital: '〇一二三四五六七八九',
};

const small =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety';
const irregular: Record<string, string | undefined> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

function inWords(number: number): string {
  if (number < 20) return small.split(' ')[number] ?? '';
  if (number < 100)
    return tens.split(' ')[Math.floor(number / 10) - 2] + (number % 10 ? `-${inWords(number % 10)}` : '');
  return `${inWords(Math.floor(number / 100))} hundred${number % 100 ? ` ${inWords(number % 100)}` : ''}`;
}

/** A number as Word shows it in this format, or undefined for a format that is not known. */
export function spellNumber(number: number, format: string): string | undefined {
  const [counter, signs, digits] = [counters[format], series[format], digitSets[format]];
  const plain = String(number);
  if (counter) return spellCounter(number, counter);
  if (signs) return signs[number - 1] ?? plain;
  if (digits) return plain.replace(/\d/g, (digit) => digits.charAt(Number(digit)));
  // A custom format is given by example, as in "001, 002, 003, ...".
  const padded = /^0+1(?=,)/.exec(format)?.[0];
  if (padded) return plain.padStart(padded.length, '0');
  switch (format) {
    case 'none':
    case 'bullet':
      return '';
    case 'decimalZero':
      return plain.padStart(2, '0');
    case 'numberInDash':
      return `- ${plain} -`;
    case 'chineseLegalSimplified':
      return spellCount(plain, 'capital');
    case 'chicago':
      return '*†‡§'.charAt((number - 1) % 4).repeat(Math.min(9, Math.ceil(number / 4)));
    case 'ordinal':
      return plain + ((/1\d$/.test(plain) ? undefined : ['th', 'st', 'nd', 'rd'][number % 10]) ?? 'th');
    case 'cardinalText':
      return capitalise(inWords(number));
    case 'ordinalText':
      return capitalise(
        inWords(number).replace(/[a-z]+$/, (last) => irregular[last] ?? `${last.replace(/y$/, 'ie')}th`),
      );
    default:
      return undefined;
  }
}
