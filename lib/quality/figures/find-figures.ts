import { parseChineseNumber } from './chinese-number';

export interface Figure {
  text: string;
  index: number;
  /** `time` is a clock time or a length of time. */
  kind: 'percent' | 'money' | 'time' | 'number';
  /** Never negative. A percentage is a fraction. */
  value: number;
  /** How far the true value may lie from `value`, given how it is rounded. */
  tolerance: number;
  /** It carries 万, million or the like. */
  scaled: boolean;
}

const scales: Record<string, number> = {
  千: 1e3,
  万: 1e4,
  百万: 1e6,
  千万: 1e7,
  亿: 1e8,
  万亿: 1e12,
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  mn: 1e6,
  million: 1e6,
  b: 1e9,
  bn: 1e9,
  billion: 1e9,
};
/** What 万 or million multiplies by; 1 for no such word. */
export function scaleOf(word: string | undefined): number {
  return scales[word?.trim().toLowerCase() ?? ''] ?? 1;
}

const englishNumbers =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const englishTens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const scale =
  '(?<scale> ?(?:万亿|[千百]?万|亿|千(?![克米瓦]))| (?:thousand|million|billion)\\b|(?:k|K|M|mn?|B|bn)\\b)?';
const percent = '(?<percent> ?(?:%|per ?cent\\b|percentage points?\\b|个百分点))';
const currency =
  '(?<currency> ?(?:[美欧日港]?元|块钱|英镑|dollars?\\b|euros?\\b|pounds?\\b|yuan\\b|USD|EUR|GBP|CNY|RMB))';
const time =
  '(?<time>[ -]?(?:(?:business|working|calendar|consecutive|full|core) )?(?:second|minute|hour|day|week|month|quarter|year)s?\\b| ?[ap]\\.?m\\b| ?[AP]M\\b| ?个?(?:工作日|自然日|小时|分钟|星期|季度|[天日周月年秒点时]))';
const inDigits = `(?<sign>[$€£¥] ?|(?:USD|EUR|GBP|CNY|RMB) ?)?(?<![\\w.])(?<digits>\\d{1,3}(?:,\\d{3})+(?:\\.\\d+)?|\\d+(?:\\.\\d+)?)${scale}(?:${percent}|${currency}|${time})?`;
const chinese = '(?<chinese>[一二两三四五六七八九十][零一二两三四五六七八九十百千]*(?:点[零一二三四五六七八九]+)?)';
const english = `\\b(?<english>(?:${englishTens.join('|')})(?:-(?:${englishNumbers.join('|')}))?|${englishNumbers.join('|')})\\b`;

// A number in words is a figure only when it has a unit.
const patterns = [
  new RegExp(inDigits, 'g'),
  new RegExp(`(?<percent>百分之)${chinese}`, 'g'),
  new RegExp(
    `(?<![第周期每同统之])${chinese}(?<scale>[万亿])?(?:(?<currency>[美欧]?元(?![化素]))|(?<time>个?(?:工作日|小时|分钟)|个月|[天周日年]))`,
    'g',
  ),
  new RegExp(`${english}(?<scale> (?:thousand|million|billion))?(?:${percent}|${currency}|${time})`, 'gi'),
];

/** Numbers that point at something and claim nothing: a list number, a clause, a standard, a rank. */
const pointsBefore =
  /(?:第 ?|(?<![提之以目])前 ?|附件 ?|附录 ?|[表图] ?|步骤 ?|阶段 ?|#|\b(?:[Ss]ections?|[Aa]rticle|[Cc]lause|[Cc]hapter|[Ss]tep|[Pp]hase|[Pp]art|[Tt]able|[Ff]igure|[Aa]ppendix|[Ll]evel|[Tt]ier|[Vv]ersion|Week|Day|Month|[Tt]op|[Rr]ows?|Windows|Office|Microsoft|No\.) |\b(?:ISO|IEC|AES|SHA|TLS|WPA|SOC|RFC|NIST|COVID|GB\/T|GB|IEEE)[ -]?|[A-Za-z]-)$/;
const hedge = /(?:about|around|roughly|nearly|almost|over|under|than|approximately|约|近|超过|逾|不足|将近|突破) ?$/i;

function numberOf({ digits, chinese, english }: Record<string, string | undefined>): number {
  if (digits) return Number(digits.replaceAll(',', ''));
  if (chinese) return parseChineseNumber(chinese);
  const wordValue = (word: string): number =>
    englishTens.includes(word) ? 20 + 10 * englishTens.indexOf(word) : englishNumbers.indexOf(word) + 1;
  return (english ?? '')
    .toLowerCase()
    .split('-')
    .reduce((total, word) => total + wordValue(word), 0);
}

function toFigure(match: RegExpExecArray, text: string): Figure | null {
  const groups = match.groups ?? {};
  const before = text.slice(Math.max(0, match.index - 16), match.index);
  const after = text.slice(match.index + match[0].length);
  const money = groups.sign ?? groups.currency;
  const kind = groups.percent ? 'percent' : money ? 'money' : groups.time ? 'time' : 'number';
  if (kind === 'number' || kind === 'time') {
    const numbersItem = /^\s*[(]?$/.test(before) && /^(?:[.)、]| (?=\p{Lu}|\p{Script=Han}))/u.test(after);
    const outline = /^\d{1,2}(?:\.\d{1,2})?$/.test(match[0]) && (match[0].includes('.') || /^[.)、]/.test(after));
    if (pointsBefore.test(before) || (numbersItem && outline) || (kind === 'number' && /^[A-Za-z]/.test(after)))
      return null;
  }
  const unit = scaleOf(groups.scale) / (kind === 'percent' ? 100 : 1);
  const digits = groups.digits?.replaceAll(',', '') ?? '';
  const decimals = digits.split('.')[1]?.length ?? 0;
  const roundTo = decimals === 0 && hedge.test(before) ? 10 ** (/[1-9](0*)$/.exec(digits)?.[1]?.length ?? 0) * 2 : 1;
  return {
    text: match[0].trim(),
    index: match.index,
    kind,
    value: numberOf(groups) * unit,
    tolerance: 0.5000001 * 10 ** -decimals * roundTo * unit,
    scaled: groups.scale !== undefined,
  };
}

/** Finds the figures in text that is in NFKC form and has had its dates blanked out. */
export function findFigures(text: string): Figure[] {
  const figures: Figure[] = [];
  const rest = text
    .replace(/https?:\/\/\S+|\b24\/7\b|7 ?[×x*] ?24|\b\d+(?:\.\d+){2,}\b/g, (skipped) => '·'.repeat(skipped.length))
    .replace(/\b([0-2]?\d):([0-5]\d)\b/g, (clock: string, hours: string, minutes: string, index: number) => {
      const value = Number(hours) + Number(minutes) / 60;
      figures.push({ text: clock, index, kind: 'time', value, tolerance: 0.001, scaled: false });
      return '·'.repeat(clock.length);
    });
  for (const pattern of patterns) {
    for (const match of rest.matchAll(pattern)) figures.push(...[toFigure(match, rest) ?? []].flat());
  }
  figures.sort((a, b) => a.index - b.index);
  // In "3-5 days" and "10~20%", the first number takes the second's unit.
  return figures.map((figure, position) => {
    const next = figures[position + 1];
    const between = next && rest.slice(figure.index + figure.text.length, next.index);
    if (!next || figure.kind !== 'number' || !/^ ?(?:[-–—~至到]|to|or) ?$/.test(between ?? '')) return figure;
    const unit = next.kind === 'percent' ? 0.01 : 1;
    return { ...figure, kind: next.kind, value: figure.value * unit, tolerance: figure.tolerance * unit };
  });
}
