import type { Language } from '@/lib/core/language';
import type { Fact } from '@/lib/tables/fact';
import { significant } from '@/lib/tables/formula/coerce';
import { periodLabel } from '@/lib/tables/periods';
import { dayOfSerial } from '@/lib/tables/read/calendar-day';
import { blank } from '@/lib/tables/read/grid';
import type { Cell } from '@/lib/tables/table';
import { type Series, type Shape, textAt } from './series';
import { isRatio } from './shape-of';

const ofPercentage =
  /%|\b(?:rate|share|margin|percent(?:age)?|pct|growth|attainment|completion)\b|率|占比|比例|百分比|比重|[同环]比|[增降涨跌]幅/i;
const ofRise = /growth|increase|rise|change|yoy|mom|增长|增幅|涨幅|增速|上涨|变化|变动|[同环]比/i;
const ofFall = /decrease|decline|drop|fall|reduction|降|跌|减少/i;

/** A quotient's name says whether it is a percentage. */
export function named(series: Series, name: string): Series {
  const { shape, cells } = series;
  const isPercentage = !cells && isRatio(shape) && !shape.percent && ofPercentage.test(name.replaceAll('_', ' '));
  return { ...series, name, shape: isPercentage ? { ...shape, percent: 'sign' } : shape };
}

/** The fewest decimals that show all the numbers exactly, up to the column's own or the two of a cent. */
function decimalsFor(numbers: readonly number[], { decimals = 0, percent }: Shape): number {
  const isTiny = numbers.every((number) => Math.abs(number) < 0.1);
  const most = Math.max(decimals, isTiny ? (percent ? 3 : 4) : percent ? 1 : 2);
  const isExact = (places: number) => numbers.every((number) => Number.isInteger(significant(number * 10 ** places)));
  let places = decimals;
  while (places < most && !isExact(places)) places++;
  return places;
}

export function withUnit(digits: string, { currency, percent }: Shape): string {
  if (percent === 'sign') return `${digits}%`;
  return currency ? digits.replace(/^-?/, (sign) => sign + currency.prefix) + currency.suffix : digits;
}

/** The column as a reader sees it. Cells from a sheet stay as they are. */
export function cellsOf(series: Series, language: Language): Cell[] {
  const { shape, values, cells } = series;
  if (cells) return cells;
  const times = shape.percent === 'sign' ? 100 : 1;
  const needed = decimalsFor(
    values.flatMap((value) => (typeof value === 'number' ? value * times : [])),
    shape,
  );
  const places = shape.currency && needed === 1 ? 2 : needed;
  const { format } = new Intl.NumberFormat('en', {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: shape.kind !== 'label',
  });
  const unit = shape.percent === 'sign' ? '%' : shape.currency?.unit;
  return values.map((value, at): Cell => {
    if (value === null || value === '') return blank;
    if (typeof value !== 'number') return { type: 'text', text: textAt(series, at) };
    const day = shape.type === 'date' ? dayOfSerial(value) : undefined;
    if (day) return { type: 'date', value: day, text: shape.grain ? periodLabel(day, shape.grain, language) : day };
    const digits = format(significant(value * times)).replace(/^-(?=[0.]*$)/, '');
    return { type: 'number', value: significant(value), text: withUnit(digits, shape), ...(unit && { unit }) };
  });
}

type Setting = Pick<Fact, 'label' | 'display' | 'subject' | 'range'>;

/** One number as each kind of fact that a writer could rightly quote it as. */
export function factsOf(value: number, { name, shape }: Pick<Series, 'name' | 'shape'>, setting: Setting): Fact[] {
  const { kind, percent, scale = 1 } = shape;
  const bare: Fact = { ...setting, kind: kind === 'count' ? 'count' : 'amount', value, scale };
  if (kind === undefined || kind === 'count' || kind === 'label') return [bare];
  const fraction = percent === 'hundredfold' ? significant(value / 100) : value;
  const ratio = (as: Fact['kind'], sign = 1): Fact => ({ ...setting, kind: as, value: sign * fraction, scale: 1 });
  const isFall = ofFall.test(name) && !ofRise.test(name) && fraction > 0;
  const isWorded = (kind === 'rate' || kind === 'share') && (isFall || ofRise.test(name));
  const ratios =
    kind === 'reduction'
      ? [ratio('share'), ratio('change', -1)]
      : [isWorded ? ratio('change', isFall ? -1 : 1) : ratio(kind)];
  return percent === 'sign' ? ratios : [bare, ...ratios];
}
