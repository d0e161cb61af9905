import { nameSuggests } from './column-names';
import { periodPosition } from './periods';
import { columnsIn, profileTable, type Sheet } from './profile';
import type { Cell, Row } from './table';

/**
 * A month or quarter column beside a year column is read as dates. Either alone would mislead: months would add
 * different years together, and years would compare a whole one with one that has just begun.
 */
export function joinPeriods(sheet: Sheet): Sheet {
  const periods = columnsIn(sheet, 'period');
  const year = periods.find(({ heading }) => nameSuggests('year', heading));
  const monthsIn = (heading: string): number => (/quarter|季/i.test(heading) ? 3 : Number(/month|月/i.test(heading)));
  const [part] = periods
    .filter((column) => column !== year && monthsIn(column.heading) > 0)
    .sort((a, b) => monthsIn(a.heading) - monthsIn(b.heading));
  if (!year || !part || columnsIn(sheet, 'date').length > 0) return sheet;

  const dateOf = ({ cells }: Row): Cell | null => {
    const [inYear, inPart] = [cells[year.index]?.text ?? '', cells[part.index]?.text ?? ''];
    const month = ((periodPosition(inPart) ?? Number(inPart)) - 1) * monthsIn(part.heading) + 1;
    const digits = /(?:19|20)\d\d/.exec(inYear)?.[0];
    if (!digits || !(month >= 1 && month <= 12)) return null;
    return { type: 'date', text: `${inYear} ${inPart}`, value: `${digits}-${String(month).padStart(2, '0')}-01` };
  };

  const { table } = sheet;
  const rows = table.rows.flatMap((row) => {
    const date = dateOf(row);
    return date ? { ...row, cells: row.cells.with(part.index, date) } : [];
  });
  // A fiscal year runs on from December to January, and which calendar year that is cannot be told.
  const days = rows.map(({ cells }) => cells[part.index]).map((cell) => (cell?.type === 'date' ? cell.value : ''));
  const wraps = days.some((day, index) => /-(?:12|10)-/.test(day) && days[index + 1] === `${day.slice(0, 4)}-01-01`);
  const isFiscal = /fiscal|FY|财年/i.test(year.heading + year.values.join()) || (wraps && !days[0]?.endsWith('-01-01'));
  return rows.length === table.rows.length && !isFiscal ? profileTable({ ...table, rows }) : sheet;
}
