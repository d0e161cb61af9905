import { isValidFormat } from 'numfmt';
import { counted, fold } from '@/lib/core/text';
import { nameSuggests } from '@/lib/tables/column-names';
import { columnLetters, formatRange } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { countWithin, holds, numbersIn, spanOf, within, withSpan } from '../book/area';
import { cellAt, isFilled, listSome, notify, placeOf, quoted, refuse, say, writeCell } from '../book/book';
import { addChild, setText } from '../book/elements';
import { listObjects, mergesOf } from '../book/list-objects';
import { type Compiled, compileFormula } from '../formulas/compile-formula';
import { disturbedReaders, markSteps, recalculate } from '../formulas/recalculate';
import { areaOfReference, type Reference, referenceTo } from '../formulas/references';
import { type Editing, type EditOf, findColumn } from '../records/editing';
import { formulaNow } from '../records/formula-now';
import { type Column, columnSpan, type Layout, lastTableRow, moveTable, profileOf } from '../records/layout';
import { aggregate, rowsInScope, scopeOf } from '../records/totals';
import { dress, firstCell, formatFor, kindOfCell } from './column-look';
import { addMerge, newCell } from './new-cells';
import { valueNow } from './set-cells';

/** An amount is totalled as the columns beside it are, and a ratio is worked out from their totals. */
function joinTotals(layout: Layout, column: number, compiled: Compiled | undefined): boolean {
  const { sheet, columns, totals } = layout;
  const profiles = profileOf(layout);
  const profileAt = (other: number) => profiles[columns.findIndex((each) => each.column === other)];
  const { role, heading = '', units = [] } = profileAt(column) ?? {};
  const divides = /\/\s*[^\d\s]/.test(compiled?.at(1).text ?? '');
  // Small figures under an unknown heading are amounts too when they are made from amounts.
  const isFromAmounts = !divides && compiled?.inputs.some((input) => profileAt(input.column)?.additive);
  const isOtherKind = units.includes('%') || nameSuggests('averaged', heading);
  const isRatio = divides && compiled !== undefined && compiled.inputs.length > 1;
  const isSummed = isRatio ? nameSuggests('money', heading) : isFromAmounts;
  const additive = !isOtherKind && (isSummed || (!isRatio && profileAt(column)?.additive));
  const formulaFor = (row: number): string | undefined => {
    const isTotalled = ({ column: other }: Column) => typeof cellAt(sheet, row, other)?.value === 'number';
    if (isRatio && !additive && compiled.inputs.every(isTotalled)) return compiled.at(row).text;
    for (const { column: other } of columns.filter(isTotalled)) {
      const text = cellAt(sheet, row, other)?.formula?.text ?? '';
      const references = tokenize(text).flatMap((token) => (token.type === 'reference' ? [token] : []));
      const isOwn = (token: Reference) =>
        !token.sheet && spanOf(areaOfReference(token), 'column').every((end) => end === other);
      const isStatistic = /^(?:AVERAGE|MIN|MAX|MEDIAN)\([^()]*\)$/.test(text);
      const scope = additive ? scopeOf(layout, row, other) : undefined;
      if (!scope && !isStatistic) continue;
      if (references.length > 0 && references.every(isOwn)) {
        const own = (token: Token) =>
          token.type === 'reference'
            ? referenceTo(token, withSpan(areaOfReference(token), 'column', [column, column]))
            : token.text;
        return tokenize(text).map(own).join('');
      }
      if (scope)
        return aggregate(layout, 'SUM', rowsInScope(layout, row, scope), column).replace(
          /^SUM\(/,
          text.startsWith('SUBTOTAL(109') ? 'SUBTOTAL(109,' : '$&',
        );
    }
    return undefined;
  };
  const formulas = role === 'measure' ? totals.map((row) => ({ row, text: formulaFor(row) })) : [];
  for (const { row, text } of formulas) {
    if (text)
      writeCell(sheet, row, column, {
        style: cellAt(sheet, row, column)?.style ?? 0,
        value: undefined,
        formula: { text },
      });
  }
  return formulas.some(({ text }) => text);
}

function refuseBadColumn({ book, sheet, columns, records }: Layout, edit: EditOf<'add_column'>): void {
  const heading = quoted(book, edit.heading);
  if (columns.some(({ name }) => fold(name) === fold(edit.heading))) {
    refuse(
      book,
      `${sheet.name} already has a column ${heading}. Use set_where to fill it, or another heading`,
      `${sheet.name} 已有${heading}列，请用 set_where 填写，或换一个标题`,
    );
  }
  if (edit.values && edit.formula)
    refuse(book, 'it takes "values" or "formula", not both', 'values 和 formula 只能给出一个');
  if (edit.before && edit.after) refuse(book, 'it takes "before" or "after", not both', 'before 和 after 只能给出一个');
  if (edit.values?.length && edit.values.length !== records.length) {
    refuse(
      book,
      `${heading} has ${edit.values.length} values for ${counted(records.length, 'record')}. Give one for each, with null for a blank`,
      `${heading}有 ${edit.values.length} 个值，但共有 ${records.length} 条记录，请逐条给出，空值用 null`,
    );
  }
  if (edit.format && !isValidFormat(edit.format)) {
    refuse(
      book,
      `${quoted(book, edit.format)} is not a number format, such as #,##0.00 or 0.0%`,
      `${quoted(book, edit.format)}不是有效的数字格式（如 #,##0.00 或 0.0%）`,
    );
  }
}

export function addColumn(editing: Editing, layout: Layout, edit: EditOf<'add_column'>): string {
  const { book, sheet, header, records } = layout;
  refuseBadColumn(layout, edit);
  const block = columnSpan(layout);
  const neighbour = edit.before ?? edit.after;
  const column = neighbour ? findColumn(editing, layout, neighbour).column + (edit.before ? 0 : 1) : block[1] + 1;
  const marks = markSteps(book);
  moveTable(layout, { axis: 'column', kind: 'insert', at: column, count: 1, block });
  const compiled = edit.formula
    ? compileFormula(editing, sheet, formulaNow(editing, sheet, edit.formula, 'records'), records[0] ?? 1)
    : undefined;
  layout.columns = [...layout.columns, { name: edit.heading, column }].sort((a, b) => a.column - b.column);

  const merges = mergesOf(sheet).filter(({ left, right }) => left <= column && column <= right);
  const hiding = merges.find(
    (merge) => countWithin(records, spanOf(merge, 'row')) > 0 || within(spanOf(merge, 'row'), header[1]),
  );
  if (hiding) {
    const range = `${sheet.name}!${formatRange(hiding)}`;
    refuse(
      book,
      `the new column would run through the merged cells ${range}. Put it elsewhere`,
      `新列会穿过合并单元格 ${range}，请换一个位置`,
    );
  }
  const top = numbersIn(header).find((row) => !merges.some((merge) => holds(merge, row, column))) ?? header[1];
  writeCell(sheet, top, column, { style: 0, value: edit.heading });
  if (top < header[1]) addMerge(sheet, { top, bottom: header[1], left: column, right: column });
  for (const [at, row] of records.entries()) {
    const cell = compiled
      ? { style: 0, value: undefined, formula: compiled.at(row) }
      : newCell(editing, sheet, row, valueNow(editing, sheet, edit.values?.[at] ?? null), 0);
    if (isFilled(cell)) writeCell(sheet, row, column, cell);
  }
  recalculate(book);

  const cells = records.map((row) => cellAt(sheet, row, column));
  const numbers = cells.flatMap((cell) => (typeof cell?.value === 'number' ? [cell.value] : []));
  const broken = cells.map((cell) => (typeof cell?.value === 'object' ? cell.value?.error : undefined));
  if (compiled && broken[0] && broken.every(Boolean)) {
    refuse(
      book,
      `the formula =${compiled.at(records[0] ?? 1).text} gives ${broken[0]} in every row`,
      `公式 =${compiled.at(records[0] ?? 1).text} 在每一行都得到 ${broken[0]}`,
    );
  }
  const isUnknown = cells.some((cell) => cell?.formula && cell.value === undefined);
  const given = cells.map((cell) => kindOfCell(book, cell)).find(Boolean);
  const kind = given === 'date' ? given : numbers.length > 0 || isUnknown ? 'number' : 'text';
  const dates = layout.columns
    .map((each) => firstCell(layout, each.column))
    .find((cell) => kindOfCell(book, cell) === 'date');
  const usual =
    kind === 'date' && dates
      ? book.styles.formatOf(dates.style)
      : kind === 'number'
        ? formatFor(layout, edit, numbers, compiled?.inputs ?? [])
        : 'General';
  dress(layout, column, kind, edit.format || usual);
  for (const table of compiled
    ? listObjects(book, sheet).filter(({ area }) => holds(area, records[0] ?? 0, column))
    : []) {
    const entry = table.columns[column - table.area.left];
    if (entry) setText(addChild(entry, 'calculatedColumnFormula'), compiled?.at(table.body[0]).text ?? '');
  }
  const readers = disturbedReaders(
    book,
    { sheet, top, bottom: lastTableRow(layout), left: column, right: column },
    marks,
  );
  const places = listSome(
    book,
    readers.map((each) => placeOf(each.sheet, each.row, each.column)),
  );
  const [heading, letters] = [quoted(book, edit.heading), columnLetters(column)];
  if (places)
    notify(
      book,
      'changed_results',
      `${heading} lies within a range that ${places} read, so their results changed.`,
      `${heading}列位于 ${places} 引用的区域内，这些结果已随之改变。`,
    );
  const isTotalled = joinTotals(layout, column, compiled);
  const content = compiled ? ` (=${compiled.at(records[0] ?? 1).text})` : '';
  const filled = cells.filter(isFilled).length;
  return say(
    book,
    `Added ${heading} to ${sheet.name} as column ${letters}${content}, filled in ${counted(filled, 'record')}${isTotalled ? ' and the total' : ''}.`,
    `在 ${sheet.name} 的 ${letters} 列新增${heading}${content}，已填写 ${filled} 条记录${isTotalled ? '及合计' : ''}。`,
  );
}
