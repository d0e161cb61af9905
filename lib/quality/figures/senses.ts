import type { Figure } from './find-figures';

/** What each spelling may stand for. The first that fits counts, so 港元 is no 元 and HK$ is no bare $. */
const currencies: [spelling: RegExp, codes: string[]][] = [
  [/港[元币]|HK|Hong Kong/i, ['HKD']],
  [/日[元币]|JP|yen/i, ['JPY']],
  [/美[元金]|\bUS|USD/i, ['USD']],
  [/€|eur|欧元/i, ['EUR']],
  [/£|pound|GBP|英镑/i, ['GBP']],
  [/人民币|yuan|CN|RMB/i, ['CNY']],
  [/\$|dollar/i, ['USD', 'HKD']],
  [/¥/, ['CNY', 'JPY']],
];

const codesOf = (spelling: string): string[] | undefined => currencies.find(([each]) => each.test(spelling))?.[1];

/** The currencies that a text names other than after an amount, as in 以港元计. Its bare 元 may be any of them. */
export function currenciesDeclared(text: string): string[] {
  const named = text.match(
    /(?<![\d零一二两三四五六七八九十百千万亿][多余]? ?元?)(?:港[元币]|日[元币]|(?:HKD|JPY)(?! ?\d))/g,
  );
  return [...new Set(named)].flatMap((name) => codesOf(name) ?? []);
}

/** The currencies that an amount may be in, by its own words and those beside it: 港币5000元, HK$5,000. */
export function currenciesOf(amount: string, before: string, after: string, declared: readonly string[]): string[] {
  const lead = /(?:人民币|港币|日币|美金)[ :]?$|\b(?:HKD?|USD?|JPY?|CNY?) ?$/.exec(before)?.[0] ?? '';
  const tail = /^\(?(?:人民币|港币|日币|美金)(?! ?\d)/.exec(after)?.[0] ?? '';
  return codesOf(lead + amount + tail) ?? ['CNY', ...declared];
}

/** The half of the day, where a time's hour or the words round it settle that. */
export function halfOfDay(hour: number, time: string, before: string): string[] | undefined {
  if (hour === 0 || hour > 12) return [hour % 24 < 12 ? 'am' : 'pm'];
  const letter = /([ap])\.?m$/i.exec(time)?.[1];
  if (letter) return [`${letter.toLowerCase()}m`];
  // 晚上12点 and 晚上1点 are past midnight, and 上午12点 is noon.
  if (/(?:上午|早上|早晨|凌晨) ?$/.test(before)) return hour < 12 ? ['am'] : undefined;
  if (/(?:晚上|傍晚|[今明每]晚) ?$/.test(before)) return hour > 4 && hour < 12 ? ['pm'] : undefined;
  return /下午 ?$/.test(before) ? ['pm'] : undefined;
}

type Measured = Pick<Figure, 'unit' | 'senses'>;

/** Whether two figures may be in one unit: $ may be HK$, and 9:00 may be 9pm, but 9am is not. */
export function shareUnit(a: Measured, b: Measured): boolean {
  return a.senses && b.senses ? a.senses.some((sense) => b.senses?.includes(sense)) : a.unit === b.unit;
}
