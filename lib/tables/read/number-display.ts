import { format, getFormatInfo } from 'numfmt';
import { contentLimits } from '@/lib/core/limits';
import { scaleOf } from '@/lib/core/number-words';
import type { Cell } from '../table';
import { resolveFormat } from './builtin-formats';
import { dayOfSerial, daysFrom1900To1904 } from './calendar-day';
import { splitCurrency } from './currencies';
import { flawOf, textCell } from './grid';
import { shiftDecimal } from './parse-number';
import { quickAmount, quickDay } from './quick-display';
import { spellNumerals } from './spell-numerals';

export interface WorkbookLocale {
  chinese: boolean;
  date1904: boolean;
}

export type NumberDisplay = (value: number) => Cell;

/** How a stored number becomes a cell under one format code. */
export function numberDisplay(storedCode: string, { chinese, date1904 }: WorkbookLocale): NumberDisplay {
  if (storedCode.length > contentLimits.numberFormatChars) return generalCell;
  const code = resolveFormat(storedCode, chinese).replace(/G\/通用格式/g, 'General');
  // numfmt knows only the English spelling of the half of the day, and takes its words from the locale.
  const pattern = code.replace('上午/下午', '[$-804]AM/PM');
  const { type } = getFormatInfo(pattern);
  const isDate = type === 'date' || type === 'datetime';
  const numerals = /\[DBNum([12])\]/i.exec(code)?.[1];
  const locale = chinese && /aaa/i.test(code) ? 'zh-CN' : 'en';
  const show = (value: number) => {
    const text = format(pattern, value, { locale, nbsp: false, throws: false, dateErrorNumber: true }).trim();
    return numerals ? spellNumerals(text, numerals === '1' ? 'plain' : 'capital', isDate) : text;
  };

  if (/^(?:general|@|)$/i.test(code) || type === 'error') return generalCell;
  if (type === 'time') return (value) => textCell(show(value));
  if (isDate) {
    const showDay = quickDay(code);
    return (stored) => {
      const serial = date1904 ? stored + daysFrom1900To1904 : stored;
      const value = dayOfSerial(serial);
      return value ? { type: 'date', text: showDay(value) ?? show(serial), value } : generalCell(stored);
    };
  }
  // Padding with zeros, as in 00000 or 000-0000-0000, is how a sheet shows a code that it stores as a number.
  if (/^(?:"[^"]*")?0(?:[\\\- ]*0)+(?:;@)?$/.test(code.replace(/\[[^\]]*\]/g, ''))) {
    return (value) => (isLongInteger(value) ? generalCell(value) : textCell(show(value)));
  }

  const shown = splitCurrency(show(1));
  const unit = /%/.test(shown?.rest ?? '') ? '%' : shown?.unit;
  const shift = labelledShift(code);
  const showAmount = quickAmount(code);
  return (stored) => {
    if (isLongInteger(stored) && (type === 'scientific' || /^0(?:_.)?(?:;|$)/.test(code))) return generalCell(stored);
    const value = shift === 0 ? stored : shiftDecimal(String(stored), shift);
    const text = showAmount(stored) ?? show(stored);
    return unit ? { type: 'number', text, value, unit } : { type: 'number', text, value };
  };
}

/** A format such as `@"先生"` adds to a text. */
export function textDisplay(code: string): (cell: Cell) => Cell {
  const section = code.split(';').at(-1) ?? '';
  const addsText =
    section.replace(/"[^"]*"|\\./g, '').includes('@') && /[^@\s]/.test(section.replace(/[_*].|\[.*?\]/g, ''));
  if (!addsText) return (cell) => cell;
  return (cell) =>
    flawOf(cell) ? cell : textCell(format(section, cell.text, { nbsp: false, throws: false, invalid: cell.text }));
}

/** `0.0"万"` and `0"%"` only label a number, so its value is scaled to mean what is shown. */
function labelledShift(code: string): number {
  if (/"%"|\\%/.test(code)) return -2;
  const scalesItself = /\\\.|"\."|!\.|[0#],+(?![0#,])/.test(code);
  if (scalesItself) return 0;
  const label = code.replace(/["\\]/g, '').replaceAll('萬', '万').replaceAll('億', '亿');
  // 千克 and 千米 are units of their own.
  return Math.log10(scaleOf(/万亿|[百千]?万|亿|千(?![克米瓦卡])/.exec(label)?.[0]));
}

function isLongInteger(value: number): boolean {
  return value >= 1e15 && value < 1e30;
}

/** Excel would show a 12-digit account number as 6.22202E+11, which no reader of a document wants. */
function generalCell(value: number): Cell {
  const size = Math.abs(value);
  const digits = String(value);
  const needsNoRounding = size < 1e15 && (Number.isInteger(value) || (size >= 0.001 && digits.length <= 11));
  if (needsNoRounding) return { type: 'number', text: digits, value };
  if (isLongInteger(value)) return { type: 'number', text: value.toLocaleString('en', { useGrouping: false }), value };
  const text = size >= 1e8 ? String(Number(value.toPrecision(15))) : format('General', value);
  return { type: 'number', text, value };
}
