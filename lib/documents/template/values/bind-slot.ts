import type { Language } from '@/lib/core/language';
import type { Cell, Row } from '@/lib/tables/table';
import type { Format, Slot } from '../scope';
import { type AmountFormat, asNumber, columnFormat, hasOwnScale, numberFormat, rmbFormat } from './amount-formats';
import { dateFormat } from './date-format';
import { add, type Decimal } from './decimal';
import { headingUnit } from './heading-unit';
import type { NumberCell } from './number-look';
import { blank, conflict, damageIn, misfit, type Problem, unusableTag } from './problems';

/** One document in the making. */
export interface Filling {
  group: readonly Row[];
  report(row: Row, column: number, problem: Problem): void;
  noteGap(row: Row, column: number): void;
  /** Kept so that a sum inside a loop is not added up again for each row. */
  sums?: Map<Slot, string>;
}

/** Where a slot's cells come from. */
export interface Source {
  columns: readonly string[];
  column: number;
  mayBeBlank: boolean;
  statedUnit: string | undefined;
  language: Language;
}

type SlotText = (rows: readonly Row[], filling: Filling) => string;
type CellText = (cell: Cell, row: Row) => string | Problem;

export function bindSlot(slot: Slot, source: Source): SlotText {
  const isSum = slot.formats[0]?.type === 'sum';
  const [format, extra] = slot.formats.slice(isSum ? 1 : 0);
  if (extra || format?.type === 'sum' || (isSum && format?.type === 'date')) {
    const chain = slot.formats.map(({ type }) => type).join(' | ');
    throw unusableTag(slot.field, source.language, {
      en: `has the formats "${chain}", which do not go together. Use one format, or sum followed by number or rmb`,
      zh: `的格式“${chain}”不能连用。请只用一种格式，或在 sum 后接 number 或 rmb`,
    });
  }
  if (!isSum) return agreedText(cellText(slot, format, source), source);

  const addUp = sumText(format ? amountFormat(slot, format, source) : columnFormat, source);
  return (_, filling) => {
    filling.sums ??= new Map();
    const text = filling.sums.get(slot) ?? addUp(filling.group, filling);
    filling.sums.set(slot, text);
    return text;
  };
}

const otherBreaks = /\r\n?|[\v\f]/g;

function cellText(slot: Slot, format: Format | undefined, source: Source): CellText {
  if (!format) return ({ text }) => text.replace(otherBreaks, '\n');
  if (format.type === 'date') return dateFormat(format.code, source.language) ?? refuseCode(slot, format, source);
  const { read, show } = amountFormat(slot, format, source);
  return (cell, row) => {
    const number = asNumber(cell);
    if ('kind' in number) return number;
    const amount = read(number, row);
    return 'kind' in amount ? amount : show(amount, [number]);
  };
}

function amountFormat(slot: Slot, format: Format, source: Source): AmountFormat {
  const { columns, column, statedUnit, language } = source;
  const heading = columns[column] ?? '';
  const unit = headingUnit(heading);
  if ('code' in format) return numberFormat(format.code, unit) ?? refuseCode(slot, format, source);

  if (unit.currency && unit.currency !== '¥') {
    throw unusableTag(slot.field, language, {
      en: `uses rmb, but the column "${heading}" is in ${unit.currency}. Use a number format, or a column in yuan`,
      zh: `使用了 rmb，但“${heading}”列的币种是 ${unit.currency}。请改用 number 格式，或改用人民币金额列`,
    });
  }
  // A unit stated for the whole sheet seldom holds for every column of it.
  if (unit.doubtful || (statedUnit && unit.power === undefined)) {
    throw unusableTag(slot.field, language, {
      en: `uses rmb, but the sheet suggests that the column "${heading}" may not count in single yuan. End its heading with its unit, such as (元) or (万元)`,
      zh: `使用了 rmb，但从表格看，“${heading}”列未必以元为单位。请在列名末尾写明单位，如（元）或（万元）`,
    });
  }
  return rmbFormat(unit, columns);
}

function refuseCode({ field }: Slot, { type, code }: Extract<Format, { code: string }>, { language }: Source): never {
  const example = type === 'date' ? 'yyyy-mm-dd' : '#,##0.00';
  throw unusableTag(field, language, {
    en: `has the code "${code}", which is not one of Excel's ${type} formats. Write one such as "${example}"`,
    zh: `的格式代码“${code}”不是 Excel 的${type === 'date' ? '日期' : '数字'}格式。请写成“${example}”的样子`,
  });
}

/** The text that the rows agree on. A sheet often gives an order's customer on its first row alone. */
function agreedText(textOf: CellText, { column, mayBeBlank }: Source): SlotText {
  return (rows, filling) => {
    let agreed: string | undefined;
    let isBlank = true;
    for (const row of rows) {
      const cell = row.cells[column];
      // A format such as ;;; can hide a number, and a document must not show that as a silent gap.
      if (!cell || cell.type === 'blank' || cell.text === '') continue;
      isBlank = false;
      const text = damageIn(cell) ?? textOf(cell, row);
      if (typeof text !== 'string') filling.report(row, column, text);
      else if (agreed === undefined) agreed = text;
      else if (text !== agreed) filling.report(row, column, conflict(text, agreed));
    }
    if (isBlank && !mayBeBlank && rows[0]) filling.report(rows[0], column, blank);
    return agreed ?? '';
  };
}

function sumText({ read, show }: AmountFormat, { columns, column, mayBeBlank }: Source): SlotText {
  const isScaled = Boolean(headingUnit(columns[column] ?? '').power);
  // A bare number joins any currency, but under 金额（万元） it is on another scale than 500元.
  const measureOf = (cell: NumberCell) => (cell.unit === '%' ? '%' : isScaled && hasOwnScale(cell));

  return (rows, filling) => {
    const added: NumberCell[] = [];
    let model: NumberCell | undefined;
    let total: Decimal | undefined;
    const addRow = (row: Row): Problem | undefined => {
      const cell = row.cells[column];
      if (!cell || cell.type === 'blank') return mayBeBlank ? undefined : blank;
      const number = damageIn(cell) ?? asNumber(cell);
      if ('kind' in number) return number;
      if (model && number.value !== 0) {
        const differs =
          measureOf(model) !== measureOf(number) || (model.unit && number.unit && model.unit !== number.unit);
        if (differs) {
          return misfit(
            cell,
            `which cannot be added to "${model.text}" in another unit`,
            `与“${model.text}”单位不同，不能相加`,
          );
        }
      }
      const amount = read(number, row);
      if ('kind' in amount) return amount;
      if (number.value !== 0 && !model?.unit) model = number;
      added.push(number);
      total = total ? add(total, amount) : amount;
      return undefined;
    };

    let isSound = true;
    for (const row of rows) {
      const problem = addRow(row);
      if (problem) filling.report(row, column, problem);
      isSound &&= !problem;
    }
    const text = total && isSound ? show(total, added) : '';
    if (typeof text === 'string') return text;
    if (rows[0]) filling.report(rows[0], column, text);
    return '';
  };
}
