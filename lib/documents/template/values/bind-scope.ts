import { OctavoError } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { Row } from '@/lib/tables/table';
import type { Content, Scope, Section } from '../scope';
import { bindSlot, type Filling } from './bind-slot';
import { damageIn, type Problem } from './problems';

export interface Binding {
  /** The table's headings. */
  columns: readonly string[];
  /** From every slot's field and every condition's field to the index of a column. */
  columnOf: ReadonlyMap<string, number>;
  /** Fields of the sections that stand once for each row of the group. Every other section is a condition. */
  loops: ReadonlySet<string>;
  /** Indexes of the columns that may be blank. */
  allowBlank: ReadonlySet<number>;
  language: Language;
  /** The table's `statedUnit`. Without it, `rmb` takes the figures under 单位：万元 for yuan. */
  statedUnit?: string;
}

export interface Fault {
  /** As the spreadsheet numbers it. */
  row: number;
  column: string;
  kind: Problem['kind'];
  /** A clause that follows the column's name, such as "is blank". */
  message: string;
}

/** A blank that is no fault because a condition holds it, yet leaves a hole in text that is shown. */
export type Gap = Pick<Fault, 'row' | 'column'>;

type Fill<T> = (rows: readonly Row[], filling: Filling) => T;

/**
 * Prepares to turn the rows of one document into its content. Throws where a tag could be filled from no row.
 * Content that comes with faults has gaps, and must not be written.
 */
export function bindScope(
  scope: Scope,
  binding: Binding,
): (rows: readonly Row[]) => { content: Content; faults: Fault[]; gaps: Gap[] } {
  const fill = bindBody(scope, binding, false);
  return (group) => {
    const faults: Fault[] = [];
    let reported: Set<string> | undefined;
    const report: Filling['report'] = (row, column, problem) => {
      const key = `${row.number}:${column}`;
      reported ??= new Set();
      if (reported.has(key)) return;
      reported.add(key);
      const { kind, [binding.language]: message } = problem;
      faults.push({ row: row.number, column: binding.columns[column] ?? '', kind, message });
    };
    const gaps: Gap[] = [];
    const noteGap: Filling['noteGap'] = (row, column) =>
      void gaps.push({ row: row.number, column: binding.columns[column] ?? '' });
    return { content: fill(group, { group, report, noteGap }), faults, gaps };
  };
}

function bindBody(scope: Scope, binding: Binding, inCondition: boolean): Fill<Content> {
  const { columns, allowBlank, statedUnit, language } = binding;
  const slots = scope.slots.map((slot) => {
    const column = columnFor(slot.field, binding);
    const textOf = bindSlot(slot, {
      columns,
      column,
      mayBeBlank: inCondition || allowBlank.has(column),
      statedUnit,
      language,
    });
    if (!inCondition || allowBlank.has(column)) return textOf;
    return (rows: readonly Row[], filling: Filling): string => {
      const text = textOf(rows, filling);
      if (text === '' && rows[0]) filling.noteGap(rows[0], column);
      return text;
    };
  });
  const sections = scope.sections.map((section) => bindSection(section, binding, inCondition));
  return (rows, filling) => ({
    values: slots.map((slot) => slot(rows, filling)),
    sections: sections.map((section) => section(rows, filling)),
  });
}

function bindSection({ field, inverted, body }: Section, binding: Binding, inCondition: boolean): Fill<Content[]> {
  const isLoop = binding.loops.has(field);
  const fill = bindBody(body, binding, inCondition || !isLoop);
  if (isLoop) return (_, filling) => (inverted ? [] : filling.group.map((row) => fill([row], filling)));
  const column = columnFor(field, binding);
  return (rows, filling) => (hasValue(rows, column, filling) === inverted ? [] : [fill(rows, filling)]);
}

/** One sound value settles it, so damaged cells are faults only where there is none. */
function hasValue(rows: readonly Row[], column: number, { report }: Filling): boolean {
  const damaged: [Row, Problem][] = [];
  for (const row of rows) {
    const cell = row.cells[column];
    if (!cell?.text) continue;
    const damage = damageIn(cell);
    if (!damage) return true;
    damaged.push([row, damage]);
  }
  for (const [row, damage] of damaged) report(row, column, damage);
  return damaged.length > 0;
}

function columnFor(field: string, { columnOf }: Binding): number {
  const column = columnOf.get(field);
  if (column === undefined) throw new OctavoError('internal', `The field "${field}" was matched to no column.`);
  return column;
}
