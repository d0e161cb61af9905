import type { Language } from '@/lib/core/language';
import { scaleOf } from '@/lib/core/number-words';
import type { Table } from '@/lib/documents/tree';
import { scaleWordIn, splitHeading } from '@/lib/tables/column-names';
import { filterRows } from '@/lib/tables/filter-rows';
import { namesRate } from '@/lib/tables/metric-rows';
import { inTimeOrder, periodPosition } from '@/lib/tables/periods';
import { type ColumnProfile, columnsIn, type Sheet } from '@/lib/tables/profile';
import { type Filter, makeQuery, rangeOf } from '@/lib/tables/query';
import { restate, statesScale } from '@/lib/tables/restate';
import { numberIn, type Row } from '@/lib/tables/table';
import type { Finding } from './finding';
import { type Ledger, openLedger } from './ledger';

interface Scorecard {
  sheet: Sheet;
  /** The column that names the metrics. */
  names: ColumnProfile;
  scope: readonly Filter[];
  language: Language;
}

const figuresPerTable = 6;

/** The column of the latest period, and that of the one before. */
function latestOf(measures: readonly ColumnProfile[]): (ColumnProfile | undefined)[] {
  const headed = (words: RegExp): ColumnProfile | undefined => measures.find(({ heading }) => words.test(heading));
  const dated = measures.flatMap(({ heading }) => (periodPosition(heading) === null ? [] : heading));
  // A quarter or a year that follows its months is not the next month.
  const shapeOf = (heading = ''): string =>
    heading.replace(/[a-z]{3,}\.?/gi, 'x').replace(/[\d一二三四五六七八九十]+/g, '0');
  const periods = inTimeOrder(dated.filter((heading) => shapeOf(heading) === shapeOf(dated[0])));
  if (periods.length > 1) return [-1, -2].map((at) => measures.find(({ heading }) => heading === periods.at(at)));
  const now = headed(/^(?:this|current) \w+$|^[本当今][日天周月季年期]度?$/i);
  const before = headed(/^(?:last|previous|prior) \w+$|^[上昨去][日天周月季年期]度?$/i);
  return now && before ? [now, before] : [];
}

/** A sheet with a row for each metric. Each figure keeps its own format, and nothing is added across rows. */
export function describeScorecard({ sheet, names, scope, language }: Scorecard): {
  findings: Finding[];
  ledgers: Ledger[];
} {
  const { rows: records, totalRows, statedUnit } = sheet.table;
  // "Total revenue" is one more metric.
  const listed =
    scope.length > 0 ? filterRows(sheet, scope) : [...records, ...totalRows].sort((a, b) => a.number - b.number);
  const measures = columnsIn(sheet, 'measure');
  const [now, before] = latestOf(measures);
  const ledgers: Ledger[] = [];
  const nameOf = (row: Row): string => row.cells[names.index]?.text ?? '';
  const rows = listed.map((row) => {
    const unit = row.cells.some(statesScale) && splitHeading(nameOf(row)).unit;
    return unit ? { ...row, cells: row.cells.map((cell) => restate(cell, unit)) } : row;
  });
  // The sheet's 万元 need not be meant for every row, so under it 12万 stays as it is written.
  const staysAsWritten = (row: Row, column: ColumnProfile): boolean =>
    statedUnit !== undefined && statesScale(row.cells[column.index]);

  function ledgerOf(row: Row, column: ColumnProfile, how = `${column.heading} in row ${row.number}`): Ledger {
    const cell = row.cells[column.index];
    const { value = 0, unit = '' } = cell?.type === 'number' ? cell : {};
    const percent = unit === '%';
    const shown = Math.min(4, /\.(\d+)/.exec(cell?.text ?? '')?.[1]?.length ?? 0);
    const decimals = !percent && Number.isInteger(value) ? 0 : shown || (percent || Math.abs(value) >= 100 ? 0 : 2);
    const stated = splitHeading(nameOf(row)).unit ?? splitHeading(column.heading).unit;
    const scale = scaleOf(scaleWordIn(stated ?? ''));
    const metric = { name: column.heading, title: column.heading, unit: percent ? '' : unit, decimals, percent, scale };
    const ledger = openLedger(metric, { range: rangeOf(sheet, [names, column]), query: makeQuery({}) }, language);
    ledgers.push(ledger);
    return ledger.workedOut(how);
  }

  function cellOf(row: Row, column: ColumnProfile): string {
    const [cell, ledger] = [row.cells[column.index], ledgerOf(row, column)];
    if (!cell || cell.type === 'blank' || cell.flaw) return '–';
    if (cell.type !== 'number' || column.role !== 'measure') return ledger.label(cell.text);
    const exact = ledger.exact(cell.value, { column: names.heading, name: nameOf(row) });
    return staysAsWritten(row, column) ? cell.text : exact;
  }

  function gistOf(row: Row): string {
    const [to, from] = [now, before].map((column) => (column ? numberIn(row, column) : null));
    const shown = (now && before ? [now, before] : measures.slice(0, 3)).filter(
      (column) => numberIn(row, column) !== null,
    );
    const figures = shown.map((column) => {
      const [value, heading] = [cellOf(row, column), column.heading];
      return measures.length === 1 ? value : { en: `${value} (${heading})`, zh: `${heading} ${value}` }[language];
    });
    const cell = now && row.cells[now.index];
    const isRate = namesRate(nameOf(row)) || (cell?.type === 'number' && cell.unit === '%');
    const areAlike = now && before && staysAsWritten(row, now) === staysAsWritten(row, before);
    if (areAlike && to && from && to > 0 && from > 0 && to !== from && !isRate) {
      const change = ledgerOf(row, now, `${now.heading} ÷ ${before.heading} − 1 in row ${row.number}`).change(
        to / from - 1,
      );
      const way = to > from ? { en: 'up', zh: '增长' } : { en: 'down', zh: '下降' };
      figures.splice(
        1,
        1,
        { en: `${way.en} ${change} from ${figures[1]}`, zh: `比${figures[1]} ${way.zh} ${change}` }[language],
      );
    }
    if (figures.length === 0) return '';
    return { en: `${nameOf(row)}: ${figures.join(', ')}.`, zh: `${nameOf(row)}：${figures.join('，')}。` }[language];
  }

  const others = sheet.columns.filter((column) => column !== names && column.distinct > 0);
  const tables = Array.from({ length: Math.ceil(others.length / figuresPerTable) }, (_, at): Table => {
    const columns = [names, ...others.slice(at * figuresPerTable, (at + 1) * figuresPerTable)];
    return {
      type: 'table',
      caption: statedUnit && { en: `Unit: ${statedUnit}`, zh: `单位：${statedUnit}` }[language],
      columns: columns.map(({ heading, role }) => ({ title: heading, align: role === 'measure' ? 'right' : 'left' })),
      rows: rows.map((row) => columns.map((column) => cellOf(row, column))),
    };
  });
  const findings = [
    ...rows.map((row): Finding => ({ heading: '', gist: gistOf(row), blocks: [] })),
    { heading: { en: 'All metrics', zh: '各项指标' }[language], gist: '', blocks: tables },
  ];
  return { findings, ledgers };
}
