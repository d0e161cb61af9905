import { detectLanguage } from '@/lib/core/language';
import { nameSuggests } from './column-names';
import { scorecardColumn } from './metric-rows';
import { periodPosition } from './periods';
import { type ColumnProfile, columnsIn, profileTable, type Sheet } from './profile';
import { blank } from './read/grid';
import type { Row } from './table';

/**
 * A sheet with a column for each month becomes one with a period column and a value column,
 * so that it can be totalled and trended like any other. Other sheets come back as they are.
 */
export function unpivotPeriods(sheet: Sheet): Sheet {
  const measures = columnsIn(sheet, 'measure');
  const periods = measures.filter(({ heading }) => periodPosition(heading) !== null);
  const onlyTotalsBeside = measures.every(
    (column) => periods.includes(column) || nameSuggests('total', column.heading),
  );
  if (periods.length < 3 || !onlyTotalsBeside || columnsIn(sheet, 'date', 'period').length > 0) return sheet;

  if (scorecardColumn(sheet)) return sheet;

  // Q1 to Q5 are a survey's questions, and so are Q1 to Q4 when every answer is a small score.
  const isScore = ({ values }: ColumnProfile): boolean => values.every((value) => /^(?:\d|10)$/.test(value));
  if (periods.every((column) => /^Q\d+$/i.test(column.heading) && isScore(column))) return sheet;

  const { table } = sheet;
  const kept = sheet.columns.filter((column) => !measures.includes(column));
  const added = detectLanguage(table.columns.join(' ')) === 'zh' ? ['期间', '数值'] : ['Period', 'Value'];
  if (added.some((name) => table.columns.includes(name))) return sheet;

  const spread = (row: Row): Row[] =>
    periods.map(({ heading, index }) => ({
      ...row,
      cells: [
        ...kept.map((column) => row.cells[column.index] ?? blank),
        { type: 'text', text: heading },
        row.cells[index] ?? blank,
      ],
    }));
  const ends = [periods[0], periods.at(-1)];
  const message = `The columns from "${ends[0]?.heading}" to "${ends[1]?.heading}" were read as one value over time.`;
  return profileTable({
    ...table,
    columns: [...kept.map(({ heading }) => heading), ...added],
    letters: [...kept, ...ends].map((column) => table.letters[column?.index ?? 0] ?? ''),
    rows: table.rows.flatMap(spread),
    totalRows: [],
    notices: [...table.notices, { code: 'period_columns', message }],
  });
}
