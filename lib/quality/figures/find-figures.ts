import { chineseNumber, englishNumber, readNumber, scaleOf } from '@/lib/core/number-words';
import { findCapitals } from './find-capitals';
import { currenciesOf, halfOfDay } from './senses';

export interface Figure {
  text: string;
  index: number;
  /** `time` is a time of day or a length of time. */
  kind: 'percent' | 'money' | 'time' | 'number';
  /** A currency's sign, `day`, `month` and so on, or `clock` for a time of day. Empty when it has none. */
  unit: string;
  /** The currencies that money may be in, or a time's half of the day where that is stated. */
  senses?: readonly string[];
  /** It is in percentage points. */
  isPoints?: boolean;
  /** Never negative. A percentage is a fraction, and a time of day is on the twelve-hour dial. */
  value: number;
  /** How far the true value may lie from `value`, given how it is rounded. */
  tolerance: number;
  /** It carries 万, million or the like. */
  scaled: boolean;
}

const units: [name: string, spelling: RegExp][] = [
  ['$', /\$|dollar|USD|HKD|美[元金]|港[元币]/i],
  ['€', /€|euro?|欧元/i],
  ['£', /£|pound|GBP|英镑/i],
  ['¥', /¥|元|块|yuan|yen|CNY|RMB|JPY/i],
  ['second', /second|秒/i],
  ['minute', /minute|分钟/i],
  ['hour', /hour|小时/i],
  ['day', /day|[天日]/i],
  ['week', /week|周|星期/i],
  ['month', /month|月/i],
  ['quarter', /quarter|季度/i],
  ['year', /year|年/i],
];

const scale =
  '(?<scale> ?(?:万亿|[千百]?万|亿|千(?![克米瓦]))| (?:thousand|million|billion)\\b|(?:k|K|M|mn?|B|bn)\\b)?';
const percent = '(?<percent> ?(?:%|per ?cent\\b|percentage points?\\b|个百分点))';
const currency =
  '(?<currency> ?(?:[美欧日港]?元(?![化素])|块钱|块(?=[，。；、,;/]|$)|英镑|港币|美金|(?:US |Hong Kong )?dollars?\\b|euros?\\b|pounds?\\b|yuan\\b|yen\\b|USD|EUR|GBP|CNY|RMB|HKD|JPY))';
const time =
  '(?<time>[ -]?(?:(?:business|working|calendar|consecutive|full|core) )?(?:second|minute|hour|day|week|month|quarter|year)s?\\b| ?个?(?:工作日|自然日|小时|分钟|星期|[天日周年秒])| ?个(?:月|季度))';
const anyUnit = `(?:${percent}|${currency}|${time})`;
const digits = '(?<![\\w.])(?<number>\\d{1,3}(?:,\\d{3})+(?:\\.\\d+)?|\\d+(?:\\.\\d+)?)';

const patterns = [
  new RegExp(`(?<sign>[$€£¥] ?|(?:USD|EUR|GBP|CNY|RMB|HKD|JPY) ?)?${digits}${scale}${anyUnit}?`, 'g'),
  new RegExp(`(?<percent>百分之)(?<number>${chineseNumber})`, 'g'),
  new RegExp(
    `(?<![第周期每同统之零一二三四五六七八九十百千])(?<number>${chineseNumber})(?<scale>[万亿])?(?:(?<tenths>成(?![不员本长果]))|${anyUnit})?`,
    'g',
  ),
  new RegExp(`(?<number>${englishNumber})(?<scale> (?:thousand|million|billion))?${anyUnit}?`, 'gi'),
];

const clock =
  /(?<![\d.])(?<hour>[0-2]?\d)(?::(?<minute>[0-5]\d)(?: ?[ap]\.?m\b)?| ?[ap]\.?m\b| ?[点时](?:(?<half>半)|(?<past>[0-5]?\d)分?)?)|(?<=[上下中]午|晚上|早上|凌晨)(?<spelt>十[一二]?|[一二两三四五六七八九])[点时](?<spelthalf>半)?/gi;

/** Numbers that point at something and claim nothing: a clause, a standard, a rank. */
const pointsBefore =
  /(?:第 ?|(?<![提之以目当日此年月天])前 ?|附件 ?|附录 ?|[表图] ?|步骤 ?|阶段 ?|#|\b(?:[Ss]ections?|[Aa]rticle|[Cc]lause|[Cc]hapter|[Ss]tep|[Pp]hase|[Pp]art|[Tt]able|[Ff]igure|[Aa]ppendix|[Ll]evel|[Tt]ier|[Vv]ersion|Week|Day|Month|[Tt]op|[Rr]ows?|Windows|Office|Microsoft|No\.) |\b(?:ISO|IEC|AES|SHA|TLS|WPA|SOC|RFC|NIST|COVID|GB\/T|GB|IEEE)[ -]?|[A-Za-z]-)$/;
const noFigure =
  /https?:\/\/\S+|\b24\/7\b|7 ?[×x*] ?24|\b\d+(?:\.\d+){2,}\b|(?:拨打|致电|报警|火警|急救|\b[Cc]all|\b[Dd]ial)(?:电话)? ?(?:11[029]|12[02]|911|999)\b/g;
const hedge = /(?:about|around|roughly|nearly|almost|over|under|than|approximately|约|近|超过|逾|不足|将近|突破) ?$/i;

/** Whether a number with no unit claims anything. In words, it does only when it is large and counts something. */
function claims(number: string, value: number, before: string, after: string): boolean {
  if (!/^\d/.test(number)) return value > 10 && /^(?:[多余]?[家人名位个台件次项笔单份户所]| [a-z]{3,})/.test(after);
  const opensItem =
    /^\s*\(?$/.test(before) && /^(?:\d\d?[.)、]|\d\d?\.\d\d? [\p{Lu}\p{Script=Han}])(?!\d)/u.test(number + after);
  return !opensItem && !/^[A-Za-z]/.test(after);
}

function toFigure(match: RegExpExecArray, text: string, everyNumber: boolean): Figure | [] {
  const { number = '', sign, currency, percent, tenths, time, scale } = match.groups ?? {};
  const before = text.slice(Math.max(0, match.index - 16), match.index);
  const kind = percent || tenths ? 'percent' : sign || currency ? 'money' : time ? 'time' : 'number';
  const size = scaleOf(scale) / (tenths ? 10 : percent ? 100 : 1);
  const value = readNumber(number) * size;
  if (!everyNumber) {
    if ((kind === 'number' || kind === 'time') && pointsBefore.test(before)) return [];
    if (kind === 'number' && !claims(number, value, before, text.slice(match.index + match[0].length))) return [];
  }
  const decimals = number.split('.')[1]?.length ?? 0;
  const zeros = /[1-9](0*)$/.exec(number.replaceAll(',', ''))?.[1]?.length ?? 0;
  const roundTo = decimals === 0 && hedge.test(before) ? 2 * 10 ** zeros : 1;
  return {
    text: match[0].trim(),
    index: match.index,
    kind,
    unit: units.find(([, spelling]) => spelling.test(sign ?? currency ?? time ?? ''))?.[0] ?? '',
    value,
    tolerance: 0.5000001 * 10 ** -decimals * roundTo * size,
    scaled: scale !== undefined,
    isPoints: /point|百分点/i.test(percent ?? ''),
  };
}

function toClock(match: RegExpExecArray): Figure {
  const { hour, spelt, minute, past, half, spelthalf } = match.groups ?? {};
  const minutes = half || spelthalf ? 30 : Number(minute ?? past ?? 0);
  const { 0: text, index, input } = match;
  const hours = readNumber(hour ?? spelt ?? '0');
  const value = (hours % 12) + minutes / 60;
  const senses = halfOfDay(hours, text, input.slice(Math.max(0, index - 3), index));
  return { text, index, kind: 'time', unit: 'clock', senses, value, tolerance: 0.001, scaled: false };
}

const scaledDigits = new RegExp(digits + scale);

/** In "3-5 days", "10~20%" and "$3-5 million", the first number takes the second's unit and scale. */
function startOfRange(first: Figure, last: Figure): Figure {
  if (first.kind !== 'number' && first.kind !== 'money') return first;
  const { kind, unit, senses, isPoints } = first.kind === 'number' ? last : first;
  const lastScale = scaleOf(scaledDigits.exec(last.text)?.groups?.scale);
  // "5000至2万元" starts at 5,000.
  const takesScale = !first.scaled && lastScale > 1 && first.value * lastScale < last.value;
  const size = kind === 'percent' ? 0.01 : takesScale ? lastScale : 1;
  const scaled = first.scaled || takesScale;
  // "9-5pm" does not start at 9pm.
  const measure = { kind, unit, isPoints, senses: kind === 'money' ? senses : undefined };
  return { ...first, ...measure, value: first.value * size, tolerance: first.tolerance * size, scaled };
}

/**
 * Finds the figures in text that is in NFKC form and has had its dates blanked out.
 * `everyNumber` is for the user's own text, where any number may be what a figure rests on.
 * `declared` has the currencies that a bare 元 may stand for, besides the yuan.
 */
export function findFigures(text: string, everyNumber = false, declared: readonly string[] = []): Figure[] {
  const blank = (found: string): string => '·'.repeat(found.length);
  const rest = text.replace(noFigure, blank).replace(clock, blank);
  const withCurrencies = (figure: Figure): Figure => {
    if (figure.kind !== 'money') return figure;
    const end = figure.index + figure.text.length;
    const [before, after] = [rest.slice(Math.max(0, figure.index - 5), figure.index), rest.slice(end, end + 6)];
    return { ...figure, senses: currenciesOf(figure.text, before, after, declared) };
  };
  const figures = [
    ...[...text.replace(noFigure, blank).matchAll(clock)].map(toClock),
    ...findCapitals(rest),
    ...patterns.flatMap((pattern) =>
      [...rest.matchAll(pattern)].flatMap((match) => toFigure(match, rest, everyNumber)),
    ),
  ]
    .map(withCurrencies)
    .sort((a, b) => a.index - b.index);
  return figures.map((figure, position) => {
    const next = figures[position + 1];
    const between = next && rest.slice(figure.index + figure.text.length, next.index);
    return next && /^ ?(?:[-–—~至到]|to|or) ?$/.test(between ?? '') ? startOfRange(figure, next) : figure;
  });
}
