import type { Phrase } from '@/lib/core/language';
import { counted } from '@/lib/core/text';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { resolveFormat } from '@/lib/tables/read/builtin-formats';
import { textIn } from '../../../package/xml-tree';
import { addressOf, holds } from '../book/area';
import { cellAt, isFilled, listSome, notify, placeCell, placeOf, quoted, refuse, say, writeCell } from '../book/book';
import { setText } from '../book/elements';
import { definedNames, listObjects, mergesOf } from '../book/list-objects';
import { meaningOf, shownText } from '../book/shown';
import { refuseProtected } from '../follow/refuse-unfollowed';
import { disturbedReaders, markSteps, recalculate } from '../formulas/recalculate';
import { areaOfReference, referenceTo } from '../formulas/references';
import { type Editing, type EditOf, findColumn, listColumns } from '../records/editing';
import {
  type Column,
  columnSpan,
  type Layout,
  languageOf,
  lastTableRow,
  moveTable,
  profileOf,
} from '../records/layout';
import { aggregate, scopeOf } from '../records/totals';
import { visibleRow } from './new-cells';

type Kind = EditOf<'add_total'>['function'];

const kinds: Record<Kind, { name: string; label: Phrase; words: RegExp }> = {
  average: { name: 'AVERAGE', label: { en: 'Average', zh: '平均' }, words: /aver|avg|mean|均/i },
  count: { name: 'COUNTA', label: { en: 'Count', zh: '计数' }, words: /^count|计数/i },
  min: { name: 'MIN', label: { en: 'Minimum', zh: '最小值' }, words: /^min|最[小低]/i },
  max: { name: 'MAX', label: { en: 'Maximum', zh: '最大值' }, words: /^max|最[大高]/i },
  sum: { name: 'SUM', label: { en: 'Total', zh: '合计' }, words: /total|^sum|[合总總共][计計]|汇总|总和/i },
};

function chooseColumns(editing: Editing, layout: Layout, edit: EditOf<'add_total'>): Column[] {
  const { book, sheet, records, columns } = layout;
  const holdsNumbers = ({ column }: Column) =>
    records.some((row) => typeof cellAt(sheet, row, column)?.value === 'number' || cellAt(sheet, row, column)?.formula);
  const profile = profileOf(layout);
  const measures = columns.filter((_, at) => profile[at]?.role === 'measure');
  const isAmount = (each: Column) =>
    profile[columns.indexOf(each)]?.additive || /^(?:sum|hours|duration|amount)$/i.test(each.name);
  const amounts = edit.function === 'sum' ? measures.filter(isAmount) : measures;
  const asked = edit.columns ? [...new Set(edit.columns.map((name) => findColumn(editing, layout, name)))] : undefined;
  if (edit.function === 'count') return asked ?? (measures.length > 0 ? measures : columns.slice(-1));
  const chosen = asked ?? amounts.filter(holdsNumbers);
  const [empty, known] = [
    chosen.find((each) => !holdsNumbers(each)),
    listColumns(
      book,
      columns.filter((each, at) => profile[at]?.role !== 'date' && holdsNumbers(each)),
    ),
  ];
  const [en, zh] = known
    ? [` Those with numbers are ${known}`, `，含数字的列有：${known}`]
    : [' Its numbers may be stored as text', '，其中的数字可能是以文本存储的'];
  if (empty)
    refuse(book, `${quoted(book, empty.name)} holds no numbers.${en}`, `${quoted(book, empty.name)}列没有数字${zh}`);
  if (chosen.length === 0)
    refuse(
      book,
      `no column of ${sheet.name} is plainly an amount, so name them in "columns".${en}`,
      `${sheet.name} 中没有明显可合计的列，请在 columns 中指定${zh}`,
    );
  for (const { name, column } of asked ?? amounts) {
    const texts = records.filter(
      (row) =>
        typeof cellAt(sheet, row, column)?.value === 'string' &&
        meaningOf(book, cellAt(sheet, row, column)).type === 'number',
    );
    const places = listSome(
      book,
      texts.map((row) => addressOf(row, column)),
    );
    if (places)
      notify(
        book,
        'text_numbers',
        `${quoted(book, name)} has numbers stored as text, in ${places}, which no total counts. Convert them to numbers in Excel.`,
        `${quoted(book, name)}列的 ${places} 是以文本存储的数字，未计入合计，请在 Excel 中转换为数字。`,
      );
  }
  return chosen;
}

/** The row below the records that already holds this kind of total for all of them. */
function existingRow(layout: Layout, kind: Kind): number | undefined {
  const { sheet, records, totals, columns } = layout;
  return totals.findLast((row) => {
    const scopes = columns.map(({ column }) => scopeOf(layout, row, column));
    const labels = columns
      .map(({ column }) => cellAt(sheet, row, column)?.value)
      .filter((value) => typeof value === 'string');
    const said = Object.entries(kinds).find(([, { words }]) =>
      labels.some((label) => words.test(label.replace(/\s/g, ''))),
    )?.[0];
    const isOutside = row > (records.at(-1) ?? 0) || row < (records[0] ?? 0);
    const isSubtotal = scopes.includes('group') && !scopes.includes('all');
    return isOutside && !isSubtotal && (said ?? (scopes.includes('all') ? 'sum' : undefined)) === kind;
  });
}

function insertTotalRow(layout: Layout): number {
  const { book, sheet, records, columns } = layout;
  const row =
    Math.max(
      lastTableRow(layout),
      ...listObjects(book, sheet).flatMap(({ area }) => (holds(area, records[0] ?? 0, area.left) ? [area.bottom] : [])),
    ) + 1;
  // It joins no block, so that no range takes it for a record.
  moveTable(layout, { axis: 'row', kind: 'insert', at: row, count: 1, block: [0, 0] });
  layout.totals.push(row);
  const model = records.at(-1) ?? 0;
  sheet.grid.rows[row] = {
    attributes: visibleRow(sheet.grid.rows[model]).replace(/\soutlineLevel=(["']).*?\1/, ''),
    cells: [],
  };
  for (const { column } of columns) {
    const look = cellAt(sheet, records.findLast((each) => isFilled(cellAt(sheet, each, column))) ?? model, column);
    placeCell(sheet, row, column, {
      style: book.styles.derive(look?.style ?? 0, { isBold: true, isRuled: true }),
      value: null,
    });
  }
  for (const { element } of definedNames(book).filter(
    ({ name, scope }) => /Print_Area$/.test(name) && scope === sheet.name,
  )) {
    const longer = (token: Token) =>
      token.type === 'reference' && areaOfReference(token).bottom === row - 1
        ? referenceTo(token, { ...areaOfReference(token), bottom: row })
        : token.text;
    setText(element, tokenize(textIn(element)).map(longer).join(''));
  }
  return row;
}

export function addTotal(editing: Editing, layout: Layout, edit: EditOf<'add_total'>): string {
  const { book, sheet, records, columns } = layout;
  if (records.length === 0) refuse(book, `${sheet.name} has no records`, `${sheet.name} 没有数据行`);
  const chosen = chooseColumns(editing, layout, edit);
  const known = existingRow(layout, edit.function);
  const merges = mergesOf(sheet);
  const isFree = (row: number, column: number) =>
    !isFilled(cellAt(sheet, row, column)) && !merges.some((merge) => holds(merge, row, column));
  const missing = chosen.filter(({ column }) => !known || isFree(known, column));
  if (known && missing.length === 0) {
    return say(
      book,
      `${sheet.name} already has this total, in row ${known}, so none was added.`,
      `${sheet.name} 第 ${known} 行已有该合计，未重复添加。`,
    );
  }
  refuseProtected(book, sheet);
  const row = known ?? insertTotalRow(layout);
  recalculate(book);
  const marks = markSteps(book);
  const { name, label: labels } = kinds[edit.function];
  const label = labels[languageOf(layout)];
  const labelled = known ? undefined : columns.find((each) => !chosen.includes(each));
  if (labelled) {
    const style = cellAt(sheet, row, labelled.column)?.style ?? 0;
    const isRight = book.styles.alignmentOf(style) === 'right';
    writeCell(sheet, row, labelled.column, {
      style: book.styles.derive(style, { format: 'General', align: isRight ? null : undefined }),
      value: label,
    });
  }
  for (const [at, { column }] of missing.entries()) {
    const above =
      cellAt(sheet, records.findLast((each) => isFilled(cellAt(sheet, each, column))) ?? 0, column)?.style ?? 0;
    const own = book.styles.formatOf(above);
    const plain =
      edit.function === 'count'
        ? 'General'
        : edit.function === 'average' && /^(?:General|0|#,##0)$/.test(own)
          ? own.replace(/General|0$/, '0.00')
          : own.replace(/^@$/, 'General').replace(/^h+:mm/, edit.function === 'sum' ? '[h]:mm' : '$&');
    // Where every column holds a figure, the label is part of the first one's format.
    const format =
      !known && !labelled && at === 0
        ? `"${label} "${resolveFormat(plain, languageOf(layout) === 'zh').split(';')[0]}`
        : plain;
    const style = book.styles.derive(cellAt(sheet, row, column)?.style ?? above, { format, isBold: true });
    writeCell(sheet, row, column, {
      style,
      value: undefined,
      formula: { text: aggregate(layout, name, records, column) },
    });
  }
  recalculate(book);
  const [left, right] = columnSpan(layout);
  const [reader] = disturbedReaders(book, { sheet, top: row, bottom: row, left, right }, marks).filter(
    ({ cell }) => cell.value !== undefined,
  );
  if (reader) {
    const place = placeOf(reader.sheet, reader.row, reader.column);
    refuse(
      book,
      `${place} (=${reader.formula.text}) reads past the last record, and would count the total as one`,
      `${place}（=${reader.formula.text}）引用的区域包含新的合计行，会重复计算`,
    );
  }
  const figures = listSome(
    book,
    missing.map((each) => `${quoted(book, each.name)} ${shownText(book, cellAt(sheet, row, each.column))}`.trim()),
    8,
  );
  return say(
    book,
    `Put the ${labels.en.toLowerCase()} of ${counted(records.length, 'record')} in row ${row} of ${sheet.name}: ${figures}.`,
    `在 ${sheet.name} 第 ${row} 行写入 ${records.length} 条记录的${labels.zh}：${figures}。`,
  );
}
