import { nameSuggests, scaleWordIn, splitHeading } from './column-names';
import { periodPosition } from './periods';
import { restate, statesScale } from './restate';
import type { Row, Table } from './table';

/** A `category` repeats and a `name` tells rows apart. A `period` is time written as a label, such as 3月. */
export type Role = 'measure' | 'date' | 'period' | 'category' | 'name' | 'other';

export interface ColumnProfile {
  heading: string;
  index: number;
  role: Role;
  distinct: number;
  blanks: number;
  /** Up to 200 of its values, commonest first. */
  values: string[];
  /** For a measure: whether its total means anything. */
  additive: boolean;
  decimals: number;
  /** The currencies, or `%`, that its cells carry. An empty one stands for plain amounts among percentages. */
  units: string[];
  /** The one unit of its values: from its heading, the sheet's title or its cells. Empty when unknown or mixed. */
  unit: string;
  /** Rows whose cell is not of the column's type, and which so count in no figure. */
  strays: number[];
}

/** A table with what is known about each column. Its values are in their column's unit: under 万元, 12万 is 12. */
export interface Sheet {
  table: Table;
  columns: ColumnProfile[];
}

// People type these to say that there is no value.
const noValue = /^(?:[-–—/]+|n\/?a|none|null|无|暂无)$/i;

function numericRole(heading: string, values: readonly string[], whole: boolean): Role {
  if (nameSuggests('period', heading) && whole) return 'period';
  if (nameSuggests('year', heading) && values.every((value) => /^(?:19|20)\d\d$/.test(value))) return 'category';
  if (heading === '#' || (nameSuggests('id', heading) && whole && !/\bno(?:\.? of\b|-[a-z]| shows?\b)/i.test(heading)))
    return 'other';
  return nameSuggests('group', heading) && whole && values.length <= 15 ? 'category' : 'measure';
}

function textRole(heading: string, values: readonly string[], filled: number): Role {
  if (values.every((value) => periodPosition(value) !== null)) return 'period';
  const length = values.reduce((sum, value) => sum + value.length, 0) / values.length;
  if (length > 40 || nameSuggests('remark', heading)) return 'other';
  if (values.length <= filled * 0.7) return 'category';
  return nameSuggests('id', heading) ? 'other' : 'name';
}

/** A total needs some sign that the values are amounts. Small numbers under an unknown heading are likelier marks. */
function isAdditive(heading: string, units: ReadonlySet<string>, looksLikeMarks: boolean): boolean {
  if (units.has('%') || splitHeading(heading).unit === '%') return false;
  if (/\btotal (?:price|cost)\b/i.test(heading)) return true;
  if (nameSuggests('averaged', heading)) return false;
  const isAmount = (['turnover', 'money', 'amount', 'quantity', 'counted', 'level'] as const).some((hint) =>
    nameSuggests(hint, heading),
  );
  // A survey's question may hold any of those words.
  const isQuestion = /[?？]$/.test(heading);
  return !looksLikeMarks || (!isQuestion && (isAmount || units.size > 0 || splitHeading(heading).unit !== undefined));
}

function profileColumn({ rows, statedUnit }: Table, heading: string, index: number): ColumnProfile {
  const counts = new Map<string, number>();
  const rowsOf: Record<'number' | 'date' | 'text', number[]> = { number: [], date: [], text: [] };
  const units = new Set<string>();
  let whole = true;
  let tiny = true;
  let hasAmounts = false;
  let looksLikeMarks = true;
  for (const { number, cells } of rows) {
    const cell = cells[index];
    if (!cell || cell.type === 'blank' || noValue.test(cell.text)) continue;
    counts.set(cell.text, (counts.get(cell.text) ?? 0) + 1);
    rowsOf[cell.type].push(number);
    if (cell.type !== 'number') continue;
    if (cell.unit) units.add(cell.unit);
    else hasAmounts ||= Math.abs(cell.value) > 1;
    whole &&= Number.isInteger(cell.value);
    looksLikeMarks &&= cell.value >= 0 && cell.value <= 150;
    tiny &&= Math.abs(cell.value) < 0.1;
  }

  if (hasAmounts && units.has('%')) units.add('');

  const values = [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  const filled = rowsOf.number.length + rowsOf.date.length + rowsOf.text.length;
  let role: Role = 'other';
  if (rowsOf.date.length > filled / 2) role = 'date';
  else if (rowsOf.number.length > filled / 2) role = numericRole(heading, values, whole);
  else if (filled > 0) role = textRole(heading, values, filled);

  const otherType = role === 'measure' ? rowsOf.date : rowsOf.number;
  const isMoney =
    nameSuggests('turnover', heading) || nameSuggests('money', heading) || nameSuggests('amount', heading);
  const stated = isMoney && isAdditive(heading, units, false) && !/[数量次]$/.test(heading) ? statedUnit : undefined;
  const unit = units.size > 1 ? '' : (splitHeading(heading).unit ?? stated ?? [...units][0] ?? '');
  return {
    heading,
    index,
    role,
    distinct: values.length,
    blanks: rows.length - filled,
    values: values.slice(0, 200),
    additive: isAdditive(heading, units, looksLikeMarks),
    decimals: whole ? 0 : tiny ? 4 : 2,
    units: [...units],
    unit,
    strays: role === 'measure' || role === 'date' ? rowsOf.text.concat(otherType).sort((a, b) => a - b) : [],
  };
}

/** The same table, unless the cells of a column in 万元 say 万 too. */
function inOwnUnits(table: Table, columns: readonly ColumnProfile[]): Table {
  const { rows, totalRows } = table;
  const units = columns.map(({ unit, index }) =>
    scaleWordIn(unit) && rows.concat(totalRows).some(({ cells }) => statesScale(cells[index])) ? unit : '',
  );
  if (!units.some(Boolean)) return table;
  const restated = (row: Row): Row => ({ ...row, cells: row.cells.map((cell, at) => restate(cell, units[at] ?? '')) });
  return { ...table, rows: rows.map(restated), totalRows: totalRows.map(restated) };
}

export function profileTable(given: Table): Sheet {
  const profile = (of: Table) => of.columns.map((heading, index) => profileColumn(of, heading, index));
  const asGiven = profile(given);
  const table = inOwnUnits(given, asGiven);
  // Examples stay as they are written, since an edit must find them in the sheet.
  const columns =
    table === given ? asGiven : profile(table).map((column, at) => ({ ...column, values: asGiven[at]?.values ?? [] }));
  const measures = columns.filter(({ role }) => role === 'measure');
  const overTime = columns.some(
    ({ role, heading, distinct }) =>
      (role === 'date' || role === 'period' || nameSuggests('time', heading)) && distinct > 1,
  );
  for (const column of measures) {
    const { heading } = column;
    const isLevel = nameSuggests('level', heading) || nameSuggests('running', heading);
    const totalsMarks =
      /^(?:total|总计|合计)$/i.test(heading) &&
      measures.length > 2 &&
      measures.every((other) => other === column || (!other.additive && other.unit === ''));
    if ((isLevel && overTime) || totalsMarks) column.additive = false;
  }
  return { table, columns };
}

export function columnsIn({ columns }: Sheet, ...roles: Role[]): ColumnProfile[] {
  return columns.filter((column) => roles.includes(column.role));
}
