import { getFormatInfo, isValidFormat } from 'numfmt';
import { numberDisplay } from '@/lib/tables/read/number-display';
import { parseNumber } from '@/lib/tables/read/parse-number';
import type { Cell, Row } from '@/lib/tables/table';
import { type Decimal, shift, toDecimal, toNumber } from './decimal';
import type { HeadingUnit } from './heading-unit';
import { lookOf, type NumberCell, powerIn, sharedLook, showLike } from './number-look';
import { misfit, type Problem } from './problems';
import { spellYuan } from './spell-yuan';

/** In two steps, so that a sum can add what it has read before it is shown. */
export interface AmountFormat {
  read(cell: NumberCell, row: Row): Decimal | Problem;
  show(amount: Decimal, from: readonly NumberCell[]): string | Problem;
}

export function asNumber(cell: Cell): NumberCell | Problem {
  if (cell.type === 'number') return cell;
  const readings = cell.type === 'text' ? Object.values(parseNumber(cell.text) ?? {}) : [];
  const [first, second] = readings.filter((reading) => reading?.type === 'number');
  if (!first) return misfit(cell, 'which is not a number', '不是数字');
  if (!second || first.value === second.value) return first;
  return misfit(
    cell,
    `which could be ${first.value} or ${second.value}; store it as a number`,
    `可能是 ${first.value}，也可能是 ${second.value}，请改存为数值`,
  );
}

/** 1.2万 and 500元 say their own scale, whatever their heading says. */
export function hasOwnScale({ text }: NumberCell): boolean {
  return /[千万萬亿億元圆]/.test(text);
}

function looksOf(cells: readonly NumberCell[]) {
  return cells.flatMap((cell) => lookOf(cell) ?? []);
}

const plainLook = { prefix: '', suffix: '', point: '.', separator: ',', places: 0, power: 0, bracketed: false };

/** As the column's own cells are shown. */
export const columnFormat: AmountFormat = {
  read: (cell) =>
    cell.value === 0 || lookOf(cell)
      ? toDecimal(cell.value)
      : misfit(
          cell,
          'whose format a total cannot copy; add a number format after sum',
          '的格式无法用于合计，请在 sum 后加上 number 格式',
        ),
  show: (amount, from) => showLike(amount, sharedLook(looksOf(from)) ?? plainLook),
};

/** One of Excel's number codes, or thousands separators for ''. Undefined where the code is no number code. */
export function numberFormat(code: string, heading: HeadingUnit): AmountFormat | undefined {
  const pattern = code.replace(/G\/通用格式/g, 'General');
  const isNumberCode = () =>
    /[0#?]|general/i.test(pattern) && !/date|time|text|error/.test(getFormatInfo(pattern).type);
  if (code && !(isValidFormat(pattern) && isNumberCode())) return undefined;

  const display = numberDisplay(pattern, { chinese: false, date1904: false });
  const one = display(1);
  const unit = one.type === 'number' ? one.unit : undefined;
  // 0.0"万" only adds a label, and so does a heading, so a cell that says 1.2万 must go in as 1.2.
  const labelled = one.type === 'number' ? Math.round(Math.log10(one.value)) : 0;
  const power = labelled || (powerIn(code) === 0 && !/[元圆]/.test(code) ? (heading.power ?? 0) : 0);

  return {
    read(cell) {
      if (unit && cell.unit && unit !== cell.unit) {
        return misfit(cell, `but the format shows ${unit}`, `与格式中的单位 ${unit} 不符`);
      }
      const isScaled = power < 0 ? cell.unit === '%' : hasOwnScale(cell);
      return shift(toDecimal(cell.value), isScaled ? -power : 0);
    },
    show(amount, from) {
      if (code) return display(toNumber(amount)).text;
      const look = sharedLook(looksOf(from));
      if (look && look.power < 0) return showLike(amount, { ...look, point: '.', separator: ',' });
      const places = look?.power === 0 && power === 0 ? look.places : Math.max(0, -amount.power);
      return showLike(amount, { ...plainLook, places });
    },
  };
}

/** Chinese capitals, which always count in yuan: 12.5 under 金额（万元） is 壹拾贰万伍仟元整. */
export function rmbFormat(heading: HeadingUnit, columns: readonly string[]): AmountFormat {
  const isCurrencyColumn = (name: string) => /^(?:(?:结算)?(?:币种|币别|货币)|currency(?: code)?|ccy)$/i.test(name);
  const currencyColumn = heading.currency ? -1 : columns.findIndex(isCurrencyColumn);
  return {
    read(cell, row) {
      if (cell.unit && cell.unit !== '¥') return misfit(cell, 'which is not an amount in yuan', '不是人民币金额');
      const currency = row.cells[currencyColumn]?.text;
      if (currency && !/人民币|CN[YH]|RMB|yuan|renminbi|^[¥￥元]$/i.test(currency)) {
        return misfit(cell, "but its row's currency is not yuan", '所在行的币种不是人民币');
      }
      const amount = toDecimal(cell.value);
      if (!heading.power || cell.value === 0 || /\d\s*[十百]?[千万萬亿億]/.test(cell.text)) return amount;
      // A format that divides, such as 0!.0, already stores yuan.
      if (lookOf(cell) && !hasOwnScale(cell)) return shift(amount, heading.power);
      return misfit(
        cell,
        'which may or may not be in the unit of its heading; store a plain number in that unit',
        '无法确定是否按表头的单位计，请按该单位填写普通数值',
      );
    },
    show: (amount) =>
      spellYuan(amount) ?? {
        kind: 'format',
        en: 'comes to ten trillion yuan or more, too much to write exactly in capitals',
        zh: '的金额达到十万亿元，无法准确写成大写',
      },
  };
}
