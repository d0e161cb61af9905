import { getFormatDateInfo, isValidFormat } from 'numfmt';
import { dayMs } from '@/lib/core/day-ms';
import type { Language } from '@/lib/core/language';
import { numberDisplay } from '@/lib/tables/read/number-display';
import { parseCompactDate, parseDate } from '@/lib/tables/read/parse-date';
import type { Cell } from '@/lib/tables/table';
import { misfit, type Problem } from './problems';

const longCodes = {
  en: { day: 'd mmmm yyyy', month: 'mmmm yyyy' },
  zh: { day: 'yyyy年m月d日', month: 'yyyy年m月' },
};

const monthAlone =
  /^(?:\d{4}[-/.]?\d\d?|\d\d?[-/]\d{4}|.+年.+月份?|[a-z]{3,9}\.?(?:,?[-/ ]\d{4}|-\d\d)|\d{4}[-/ ][a-z]{3,9})$/i;

/** Shows cells under one of Excel's date codes, or a long date for ''. Undefined where the code is no date code. */
export function dateFormat(code: string, language: Language): ((cell: Cell) => string | Problem) | undefined {
  const pattern = code || longCodes[language].day;
  const western = pattern.replace('上午/下午', 'AM/PM');
  // [h] counts the hours since 1900, which means nothing for a calendar day.
  if (!isValidFormat(western) || /\[(?:h+|m+|s+)\]/i.test(pattern)) return undefined;
  const asks = getFormatDateInfo(western);
  const asksDay = asks.year || asks.month || asks.day;
  const asksTime = asks.hours || asks.minutes || asks.seconds;
  if (!asksDay && !asksTime) return undefined;

  const locale = { chinese: language === 'zh' || /aaa/i.test(pattern), date1904: false };
  const display = numberDisplay(pattern, locale);
  const displayMonth = numberDisplay(longCodes[language].month, locale);
  // A batch has far fewer days than rows.
  const shownDays = new Map<number, string>();

  return (cell) => {
    const serial = asksDay ? serialOf(cell, language) : 0;
    if (typeof serial !== 'number') return serial;
    if (asks.day && monthAlone.test(cell.text.normalize('NFKC')) && isFirstOfMonth(serial)) {
      return code ? misfit(cell, 'which gives no day of the month', '只有年月，没有日') : displayMonth(serial).text;
    }
    if (asksTime) {
      const seconds = secondsOf(cell.text, asks.seconds);
      if (seconds !== undefined) return display(serial + seconds / 86_400).text;
      return misfit(
        cell,
        'which does not show the time that the format asks for; show it in the sheet, or drop it from the format',
        '没有格式所要求的时间，请在表格中显示时间，或从格式中去掉',
      );
    }
    const text = shownDays.get(serial) ?? display(serial).text;
    shownDays.set(serial, text);
    return text;
  };
}

const epoch = Date.UTC(1899, 11, 30);

function isFirstOfMonth(serial: number): boolean {
  return new Date(epoch + serial * dayMs).getUTCDate() === 1;
}

function serialOf(cell: Cell, language: Language): number | Problem {
  const readings =
    cell.type === 'date'
      ? [cell]
      : [parseCompactDate(cell.text), ...Object.values(parseDate(cell.text, language === 'zh') ?? {})];
  const [day, other] = new Set(readings.flatMap((reading) => (reading?.type === 'date' ? [reading.value] : [])));
  if (!day) return misfit(cell, 'which is not a date; write it like 2024-03-15', '不是日期，请写成 2024-03-15 的样子');
  if (other) {
    return misfit(
      cell,
      `which could be ${day} or ${other}; write the year first, in four digits`,
      `可能是 ${day}，也可能是 ${other}，请把四位年份写在最前`,
    );
  }
  // Excel's calendar is a day out until then.
  if (day < '1900-03-01') return misfit(cell, 'which is before March 1900', '早于 1900 年 3 月');
  return (Date.parse(day) - epoch) / dayMs;
}

/** The time of day that the text shows. Seconds that it does not show are unknown, not zero. */
function secondsOf(shown: string, needsSeconds: boolean): number | undefined {
  const text = shown.normalize('NFKC');
  const time = /(?<![\d:])(\d\d?)(?::(\d\d)(?::(\d\d(?:\.\d+)?))?|[时点](?:(\d\d?)分(?:(\d\d?)秒)?|$))/.exec(text);
  if (!time) return undefined;
  const [hour, minute, second] = [Number(time[1]), Number(time[2] ?? time[4] ?? 0), time[3] ?? time[5]];
  if (hour > 23 || minute > 59 || Number(second) >= 60 || (needsSeconds && !second)) return undefined;
  const isLate = /[\d ]p\.?m\b|下午|晚上/i.test(text);
  const isEarly = /[\d ]a\.?m\b|上午|凌晨/i.test(text);
  const hours = hour <= 12 && (isLate || isEarly) ? (hour % 12) + (isLate ? 12 : 0) : hour;
  return hours * 3600 + minute * 60 + Number(second ?? 0);
}
