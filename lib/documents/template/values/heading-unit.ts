import { splitCurrency } from '@/lib/tables/read/currencies';
import { powerIn } from './number-look';

export interface HeadingUnit {
  /** 4 for 金额（万元）, 0 for 金额（元）, and undefined where the heading gives no scale. */
  power: number | undefined;
  /** The heading names a scale, as 每万元保费 does, but not in the place of a unit. */
  doubtful: boolean;
  currency: string | undefined;
}

const westernScales: [RegExp, number][] = [
  [/(?<![A-Z])(?:THOUSANDS?|K)(?![A-Z])|(?<![\d,.])000S?(?!\d)/, 3],
  [/(?<![A-Z])(?:MILLIONS?|MN|MM?)(?![A-Z\d])/, 6],
  [/(?<![A-Z])(?:BILLIONS?|BN)(?![A-Z])/, 9],
];

/** What a column's heading says of the money under it. */
export function headingUnit(heading: string): HeadingUnit {
  const text = heading.normalize('NFKC').toUpperCase().trim();
  const note = /[([【]([^([【]*)[)\]】]$/.exec(text)?.[1] ?? '';
  // The reader does not know these, and would take 澳元 for 元.
  const rarer = /(?:[澳加]|新加坡|新西兰|韩)元|[台澳加韩日]币|美金|卢布|泰铢|法郎|DOLLAR|\bEUROS?\b|\bYEN\b/.exec(
    note || text,
  )?.[0];
  const currency = rarer ?? splitCurrency(note)?.unit ?? splitCurrency(text)?.unit;
  const scales = [
    ...text.matchAll(/(?<![每\d十百千万萬亿億])([十百千万萬亿億]+)(?:[元圆]|人民币)?(?=$|[)\]】,]|\/[年月周日天人])/g),
  ];
  const [chinese, ...others] = new Set(scales.map(([, signs = '']) => powerIn(signs)));
  const western = westernScales.find(([words]) => words.test(note))?.[1];
  const power = chinese ?? western ?? (/[([【/:](?:人民币)?元/.test(text) ? 0 : undefined);
  const mentionsScale =
    /[百千万萬亿億](?:[元圆]|人民币)|THOUSAND|[MB]ILLION|'000|(?:RMB|CNY|¥)[ _]?[KMW]\b|\b[KMW](?:RMB|CNY)/.test(
      text,
    ) || /[千万萬亿億]|\d00|^W$|(?:^|:)(?:[角分]|FEN|CENTS)$/.test(note);
  return { power, doubtful: others.length > 0 || (power === undefined && mentionsScale), currency };
}
