import type { Language } from '@/lib/core/language';
import { blank, columnLetter } from '@/lib/tables/read/grid';
import type { Cell, Row, Table } from '@/lib/tables/table';
import type { Outcome } from '../agent-tool';
import { costOf, linesThatFit, listThatFits } from '../reading/fit';
import { rowLine } from '../reading/read-lines';
import { loose } from './names';
import type { Result } from './run-query';
import type { Remarks } from './scope';
import { keepFrame, pick, type Series } from './series';
import { cellsOf } from './show';
import { countFact, countRows, groundsAt, lineAt } from './show-rows';

/** Distinct, and with the unit that the figures are in, since the table may be placed far from its sheet. */
function headingsOf(columns: readonly Series[], language: Language): string[] {
  const taken = new Set<string>();
  return columns.map(({ name, shape: { unit } }) => {
    const full = !unit || name.includes(unit) ? name : { en: `${name} (${unit})`, zh: `${name}（${unit}）` }[language];
    let heading = full;
    for (let count = 2; taken.has(loose(heading)); count++) heading = `${full} ${count}`;
    taken.add(loose(heading));
    return heading;
  });
}

/** The columns as they are shown, each with one more value at its end: that for all of the groups. */
function withOverall({ columns, keys, overall }: Result, language: Language): Series[] {
  const headings = headingsOf(columns, language);
  const word = (text: string): Cell => ({ type: 'text', text });
  return columns.map((column, at) => {
    const last = overall[at]?.values[0];
    const values = [...column.values, typeof last === 'number' ? last : null];
    const cells = column.cells
      ? [...column.cells, overall[at]?.cells?.[0] ?? blank]
      : cellsOf({ ...column, values }, language);
    const named = (cell: Cell, row: number): Cell => {
      if (cell.type !== 'blank') return cell;
      if (row < column.values.length) return word({ en: '(blank)', zh: '（空白）' }[language]);
      return at === keys[0] ? word({ en: 'Total', zh: '合计' }[language]) : cell;
    };
    return {
      ...column,
      name: headings[at] ?? column.name,
      values,
      cells: keys.includes(at) ? cells.map(named) : cells,
    };
  });
}

/** Keeps the whole result as a table, and shows as much of it as fits. */
export function present(name: string, from: Table, result: Result, remarks: Remarks, room: number): Outcome {
  const { matched, size, isSummary, keys, overall } = result;
  const columns = withOverall(result, remarks.language);
  const count = result.columns[0]?.values.length ?? 0;
  const places = Array.from({ length: count }, (_, at) => at);
  const rowAt = (at: number): Row => ({ number: at + 2, cells: columns.map(({ cells }) => cells?.[at] ?? blank) });
  const hasOverall = overall.some(Boolean);
  const addsUp = overall.some((series) => /^(?:sum|count)\(/.test(series?.name ?? ''));
  const table: Table = {
    filename: name,
    sheet: null,
    headerRow: 1,
    columns: columns.map((column) => column.name),
    letters: columns.map((_, at) => columnLetter(at)),
    rows: places.map(rowAt),
    totalRows: addsUp && count === size ? [rowAt(count)] : [],
    notices: [],
    doubts: [],
  };
  keepFrame(
    table,
    columns.map((column) => pick(column, places)),
  );

  const all = from.rows.length;
  const basis = matched.length < all ? `${matched.length} of ${countRows(all)} matched` : `from ${countRows(all)}`;
  const cut = count < size ? `, the first of ${size}` : '';
  const opening = `${name}: ${countRows(count)}${cut}${isSummary || matched.length < all ? ` (${basis})` : ''}.`;
  const told = listThatFits(
    [...new Set([...remarks.notices.keys(), ...remarks.told])].map((remark) => `Note: ${remark}`),
    room * 0.45,
    '\n',
  );
  const header = listThatFits(
    table.columns.map((heading) => rowLine([heading])),
    room / 3,
    ' | ',
  );
  const figures = columns.filter((_, at) => overall[at]);
  const together = hasOverall
    ? `All ${size} groups: ${figures.map((each) => `${each.name} ${lineAt([each], count)}`).join('; ')}`
    : '';
  const last = costOf(together) < room / 5 ? together : '';
  const more = (shown: number) =>
    `Only the first ${shown} are shown. A writing tool can place all of ${name}; to see others, query it for fewer rows or columns.`;
  const left = room - costOf([opening, header, last, told].join('\n'));
  const fitting = (tokens: number) => linesThatFit(places, tokens, (at) => lineAt(columns, at));
  const whole = fitting(left);
  const lines = whole.length === count ? whole : fitting(left - costOf(more(count)));

  const subject = isSummary ? columns[keys[0] ?? -1] : columns.find(({ shape }) => shape.type === 'text');
  const grounds = [
    ...lines.map((_, at) => groundsAt(columns, at, subject)),
    ...(last ? [groundsAt(figures, count)] : []),
  ];
  const range = `${from.sheet ?? from.filename}!${from.rows[0]?.number ?? 0}:${from.rows.at(-1)?.number ?? 0}`;
  const counts = [
    countFact('Rows', all, range),
    ...(matched.length < all ? [countFact('Matching rows', matched.length, range)] : []),
    ...(size !== matched.length ? [countFact('Groups', size, range)] : []),
  ];
  return {
    text: [opening, count > 0 && header, ...lines, lines.length < count && more(lines.length), last, told]
      .filter(Boolean)
      .join('\n'),
    source: [...grounds.map(({ source }) => source), ...remarks.quoted].filter(Boolean).join('\n'),
    facts: [
      ...grounds.flatMap(({ facts }) => facts).map((fact) => ({ ...fact, range: fact.range || range })),
      ...counts,
    ],
    operands: result.operands,
    table: { name, table },
  };
}
