import { format as formatNumber } from 'numfmt';
import { serialOfIso } from '@/lib/tables/read/calendar-day';
import { parseNumber, shiftDecimal } from '@/lib/tables/read/parse-number';
import { quickAmount } from '@/lib/tables/read/quick-display';
import { remember } from '@/lib/tables/read/remember';

/** A number, and a format under which Excel shows it as the text that it came from. */
export interface Typed {
  value: number;
  format: string;
}

const quoted = (text: string) => (text === '' ? text : text.replace(/[^%()+-]+/g, '"$&"'));

export function shown({ value, format }: Typed): string {
  if (format === 'General') return String(value);
  return formatNumber(format, value, { throws: false, nbsp: false });
}

/** Types the amounts of one column. In a grouped one, 999 gets the format of 1,000. */
export function amountTyper(isGrouped: boolean): (text: string, exact?: number) => Typed | undefined {
  const quickly = remember(quickAmount);
  return (text, exact) => {
    const [, before = '', whole, fraction = '', after = ''] =
      /^([^\d"]*)(\d(?:[\d,]*\d)?)(?:\.(\d+))?([^\d"]*)$/.exec(text) ?? [];
    if (!whole || ((before || after) && !parseNumber(text)?.point) || /[‰％]/.test(after)) return undefined;
    const digits = whole.replaceAll(',', '');
    const isBare = digits === text;
    // Excel keeps 15 digits, and shows more than 11 in a plain cell as 6.22E+11.
    if ((digits + fraction).replace(/^0+/, '').length > 15 || (isBare && digits.length > 11 && exact === undefined))
      return undefined;
    const isNegative = /[-−–(（－]/.test(before + after);
    const size = shiftDecimal(`${digits}.${fraction}0`, after.includes('%') ? -2 : 0);
    const value = exact ?? (isNegative ? -size : size);
    const isGroupedHere = whole.includes(',') || (isGrouped && digits.length <= 3);
    const pattern = (isGroupedHere ? '#,##0' : '0') + (fraction && `.${'0'.repeat(fraction.length)}`);
    const section = (drop: RegExp) => quoted(before.replace(drop, '')) + pattern + quoted(after.replace(drop, ''));
    const [own, unsigned] = [section(/^$/), section(/[-−–()（）－+]/g)];
    let format = own;
    if (before.includes('+')) format = `${own};-${unsigned};${unsigned}`;
    else if (isNegative) format = own === `-${unsigned}` ? unsigned : `${unsigned};${own}`;
    if (format === '0' && Number.isInteger(value) && digits.length <= 11) format = 'General';
    return (quickly(format)(value) ?? shown({ value, format })) === text ? { value, format } : undefined;
  };
}

function dayFormats(): string[] {
  const numeric = ['-', '/', '.'].flatMap((mark) =>
    [
      'yyyy mm dd',
      'yyyy m d',
      'yyyy mm',
      'yyyy m',
      'm d yyyy',
      'd m yyyy',
      'mm dd yyyy',
      'dd mm yyyy',
      'm d yy',
      'd m yy',
      'mm dd yy',
      'dd mm yy',
      'yy mm dd',
      'mm yyyy',
      'm yyyy',
    ].map((parts) => parts.replaceAll(' ', `\\${mark}`)),
  );
  const chinese = ['yyyy年m月d日', 'yyyy年mm月dd日', 'yyyy年m月', 'yyyy年mm月', 'yyyy 年 m 月 d 日', 'yyyy 年 m 月'];
  const named = ['d M yyyy', 'dd M yyyy', 'M d, yyyy', 'M yyyy', 'd-M-yy', 'dd-M-yy', 'd-M-yyyy', 'dd-M-yyyy', 'M-yy'];
  return [
    ...numeric,
    ...chinese.map((code) => code.replace(/[^ymd]+/g, '"$&"')),
    ...named.flatMap((code) =>
      ['mmm', 'mmmm'].map((month) => `[$-409]${code.replace(/[^dyM]/g, '\\$&').replace('M', month)}`),
    ),
    'yyyymmdd',
  ];
}

/** Types the dates of one column, given the day that each means. A time of day is kept. */
export function dateTyper(): (text: string, day: string) => Typed | undefined {
  let formats: string[] | undefined;
  const typeDay = remember((key: string) => {
    const [day = '', text] = key.split('\n');
    const value = serialOfIso(day);
    formats ??= dayFormats();
    const format = value > 60 ? formats.find((each) => shown({ value, format: each }) === text) : undefined;
    // The rest of the column most likely has the same one.
    if (format && format !== formats[0]) formats = [format, ...formats.filter((each) => each !== format)];
    return format ? { value, format } : undefined;
  });
  return (text, day) => {
    const [time = '', gap, hours = '', minutes, seconds] = /([ T])(\d\d?):([0-5]\d)(?::([0-5]\d))?$/.exec(text) ?? [];
    const typed = typeDay(`${day}\n${text.slice(0, text.length - time.length)}`);
    if (!typed || !time) return typed;
    if (Number(hours) > 23) return undefined;
    return {
      value: typed.value + (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds ?? 0)) / 86_400,
      format: `${typed.format}\\${gap}${'h'.repeat(hours.length)}:mm${seconds ? ':ss' : ''}`,
    };
  };
}

export function hasGroups(text: string): boolean {
  return /\d,\d{3}(?!\d)/.test(text);
}
