import { joinList, type Language, type Phrase } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import { nameSuggests } from '@/lib/tables/column-names';
import { filterRows } from '@/lib/tables/filter-rows';
import { ratioBehind } from '@/lib/tables/find-ratio';
import { metricColumn } from '@/lib/tables/metric-rows';
import { type ColumnProfile, columnsIn, type Sheet } from '@/lib/tables/profile';
import { columnOf } from '@/lib/tables/query';
import { columnsBehind } from '@/lib/tables/run-query';
import { numberIn } from '@/lib/tables/table';
import { isPatchy } from './choose-focus';
import type { Study } from './study';

/** What a reader should know about the data. A `doubt` may make the figures wrong, so someone has to look. */
export interface SourceNotes {
  notes: string[];
  doubts: string[];
}

const count = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 2 });

function rowList(numbers: readonly number[], language: Language): string {
  const distinct = [...new Set(numbers)];
  const shown = joinList(distinct.slice(0, 5).map(String), language);
  const more = distinct.length > 5 ? count(distinct.length) : '';
  return {
    en: `${distinct.length === 1 ? 'row' : 'rows'} ${shown}${more && ` (${more} in all)`}`,
    zh: `第 ${shown} 行${more && `等 ${more} 行`}`,
  }[language];
}

function repeatedRows({ table, columns }: Sheet): number[] {
  // With few columns, two honest records are often alike.
  if (columns.length < 5) return [];
  const seen = new Set<string>();
  return table.rows.flatMap(({ number, cells }) => {
    const key = cells.map(({ text }) => text).join('\t');
    const repeated = seen.has(key);
    seen.add(key);
    return repeated ? number : [];
  });
}

const comesIn = /^(?:income|revenue|credit|inflow|deposit|收入?|营业收入|入账|贷方?|入库)$/i;
const goesOut =
  /^(?:expenses?|costs?(?: of \w+(?: sold)?)?|spending|debit|outflow|withdrawal|(?:gross|net) (?:profit|income)|支出?|营业成本|成本|净利润|出账|借方?|出库)$/i;

/** The values of a column that the scope's filters on it let through. */
function valuesInScope(sheet: Sheet, { heading, index, values }: ColumnProfile, scope: Study['scope']): string[] {
  const own = scope.filter(({ column }) => column === heading);
  if (own.length === 0) return values;
  const kept = new Set(filterRows(sheet, own).map(({ cells }) => cells[index]?.text));
  return values.filter((value) => kept.has(value));
}

/** Columns which show that the headline total adds unlike things: currencies, units, or income and spending. */
function unlikeThings(sheet: Sheet, { focus, scope }: Study): Phrase[] {
  const [headline] = focus.totals;
  if (headline?.aggregate !== 'sum' || !headline.measure) return [];
  const measure = columnOf(sheet, headline.measure);
  const isQuantity = nameSuggests('quantity', measure.heading) && headline.operator === null;
  // Signed amounts add up to a true balance.
  const isSigned = sheet.table.rows.some((row) => (numberIn(row, measure) ?? 0) < 0);
  return columnsIn(sheet, 'category', 'name').flatMap((column) => {
    const [heading, values] = [column.heading, valuesInScope(sheet, column, scope)];
    const opposed =
      !isSigned && values.some((value) => comesIn.test(value)) && values.some((value) => goesOut.test(value));
    const mixed = values.length > 1 && nameSuggests(isQuantity ? 'unit' : 'currency', heading);
    if (!opposed && !mixed) return [];
    const kinds = values.slice(0, 4);
    return {
      en: `The totals of “${measure.heading}” add unlike things, as “${heading}” holds ${kinds.join(', ')}.`,
      zh: `“${heading}”列包含${kinds.join('、')}，“${measure.heading}”的合计把不同性质的数加在了一起。`,
    };
  });
}

/** Rows that are different metrics have no total or average, unless a filter keeps just one of them. */
function unlikeMetrics(sheet: Sheet, { focus, scope, asked }: Study): Phrase[] {
  const column = metricColumn(sheet);
  if (!column) return [];
  const { heading, values } = column;
  const pools = [...focus.totals, ...asked].some(({ measure, filters }) => {
    const kept = [...scope, ...filters].filter((filter) => filter.column === heading && filter.test === 'is');
    return measure !== null && new Set(kept.map(({ value }) => value)).size !== 1;
  });
  const kinds = values.slice(0, 4);
  const doubt = {
    en: `The totals and averages mix unlike things, as “${heading}” holds ${kinds.join(', ')}.`,
    zh: `“${heading}”列包含${kinds.join('、')}，合计与平均值把不同性质的数混在了一起。`,
  };
  return pools ? [doubt] : [];
}

export function noteSource(sheet: Sheet, study: Study, language: Language): SourceNotes {
  const { table } = sheet;
  const { focus, asked } = study;
  const notes: Phrase[] = [];
  const pooled = unlikeMetrics(sheet, study);
  const doubts = pooled.length > 0 ? pooled : unlikeThings(sheet, study);
  const rows = (numbers: readonly number[]): string => rowList(numbers, language);
  const queries = [...focus.totals, ...focus.views, ...asked];
  const ratios = new Map(
    queries.flatMap((query) => {
      const ratio = ratioBehind(sheet, query);
      return ratio ? [[query.measure, ratio] as const] : [];
    }),
  );
  const measures = new Set(queries.flatMap((query) => columnsBehind(sheet, query)));
  const groupings = queries.flatMap(({ group_by }) => (group_by ? columnOf(sheet, group_by) : []));

  const listed = focus.scorecard ? columnsIn(sheet, 'measure') : [];

  for (const column of new Set([...measures, ...groupings, ...listed])) {
    const { heading, strays, role, units } = column;
    if (strays.length > 0) {
      const [where, kind] = [rows(strays), role === 'date' ? { en: 'date', zh: '日期' } : { en: 'number', zh: '数字' }];
      doubts.push({
        en: `“${heading}” holds something other than a ${kind.en} in ${where}, which could not be used.`,
        zh: `“${heading}”列${where}不是${kind.zh}，未能使用。`,
      });
    }
    if (units.length > 1 && measures.has(column)) {
      doubts.push({
        en: `“${heading}” mixes units (${units.map((unit) => unit || 'plain numbers').join(', ')}), which were not converted.`,
        zh: `“${heading}”列混用了不同单位（${units.map((unit) => unit || '普通数字').join('、')}），未作换算。`,
      });
    }
  }

  for (const column of measures) {
    const { heading, blanks, additive } = column;
    if (blanks > 0) {
      notes.push({
        en: `“${heading}” is blank in ${count(blanks)} ${blanks === 1 ? 'row' : 'rows'}, left out of its total and average.`,
        zh: `“${heading}”列有 ${count(blanks)} 行为空，未计入其合计与平均值。`,
      });
    }
    const stated = table.totalRows.flatMap((row) => numberIn(row, column) ?? []);
    const values = table.rows.flatMap((row) => numberIn(row, column) ?? []);
    const total = sum(values);
    const agrees = (figure: number): boolean => Math.abs(figure - total) <= Math.max(0.51, 0.005 * values.length);
    // Subtotals with no grand total agree when they add up.
    if (additive && stated.length > 0 && !stated.some(agrees) && !agrees(sum(stated))) {
      const [own, added] = [count(stated.at(-1) ?? 0), count(total)];
      doubts.push({
        en: `The sheet’s own total for “${heading}” is ${own}, but its rows add up to ${added}.`,
        zh: `表格中“${heading}”的合计为 ${own}，而各行相加为 ${added}。`,
      });
    }
  }

  for (const [rate, { sides }] of ratios) {
    notes.push({
      en: `“${rate}” is ${sides.join(' ÷ ')}, worked out from the totals of each group.`,
      zh: `“${rate}”为 ${sides.join(' ÷ ')}，按各组的合计数计算。`,
    });
  }
  for (const column of columnsIn(sheet, 'category', 'name')) {
    if (focus.scorecard || !isPatchy(column, sheet) || groupings.includes(column)) continue;
    const [heading, blanks] = [column.heading, count(column.blanks)];
    notes.push({
      en: `There is no breakdown by “${heading}”, which is blank in ${blanks} rows.`,
      zh: `“${heading}”列有 ${blanks} 行为空，未按其分组。`,
    });
  }
  if (table.notices.some(({ code }) => code === 'other_sheets')) {
    notes.push({
      en: `Only the sheet “${table.sheet}” of the workbook is covered.`,
      zh: `仅统计了工作簿中的“${table.sheet}”工作表。`,
    });
  }
  if (table.totalRows.length > 0 && !focus.scorecard) {
    const where = rows(table.totalRows.map(({ number }) => number));
    notes.push({
      en: `The sheet’s own totals, in ${where}, are not counted again.`,
      zh: `表格自带的合计（${where}）未重复计入。`,
    });
  }
  const hidden = table.rows.flatMap(({ number, hidden }) => (hidden ? number : []));
  if (hidden.length > 0)
    notes.push({ en: `Hidden rows are counted: ${rows(hidden)}.`, zh: `隐藏的${rows(hidden)}已计入。` });
  const repeated = repeatedRows(sheet);
  if (repeated.length > 0) {
    const where = rows(repeated);
    notes.push({
      en: `Exact repeats of an earlier row are counted: ${where}.`,
      zh: `${where}与前面的行完全相同，均已计入。`,
    });
  }
  return { notes: notes.map((note) => note[language]), doubts: doubts.map((doubt) => doubt[language]) };
}
