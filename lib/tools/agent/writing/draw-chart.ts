import { OctavoError } from '@/lib/core/errors';
import { anyPhrase, fold } from '@/lib/core/text';
import type { Chart, Table } from '@/lib/documents/tree';
import { nameSuggests } from '@/lib/tables/column-names';
import { periodPosition } from '@/lib/tables/periods';
import { blank, textCell } from '@/lib/tables/read/grid';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { opensWithTotal } from '@/lib/tables/read/total-label';
import type { Cell } from '@/lib/tables/table';
import type { ChartOrder } from './draft';

const mostCategories = { bar: 30, column: 30, pie: 12, line: 400 };

interface Column {
  title: string;
  cells: Cell[];
}

const unitOf = ({ cells }: Column) => cells.find((cell) => cell.type === 'number')?.unit;
const isNumeric = ({ cells }: Column) => cells.filter(({ type }) => type === 'number').length >= cells.length / 2;

function columnsOf({ columns, rows }: Table, known: readonly Cell[][]): Column[] {
  const records = rows
    .map((texts, row) => known[row] ?? texts.map((text) => parseNumber(text)?.point ?? textCell(text)))
    .filter((cells, row) => row === 0 || !opensWithTotal({ number: row, cells }));
  return columns.map(({ title }, at) => ({ title, cells: records.map((cells) => cells[at] ?? blank) }));
}

/** Those that the tag names, else its title. Failing both: periods side by side, or the first figure. */
function chooseSeries({ columns, title, kind }: ChartOrder, figures: readonly Column[]): Column[] {
  const namedIn = (text: string) => {
    const found =
      text
        .match(
          anyPhrase(
            figures.map((column) => column.title),
            'i',
          ),
        )
        ?.map(fold) ?? [];
    return figures.filter((column) => found.includes(fold(column.title)));
  };
  const periods = figures.filter((column) => periodPosition(column.title) !== null);
  const choices = [namedIn(columns), periods.length > 1 ? periods : [], namedIn(title), figures.slice(0, 1)];
  const [first, ...rest] = choices.find(({ length }) => length > 0) ?? [];
  // One axis cannot hold both amounts and percentages.
  return first ? [first, ...rest.filter((column) => kind !== 'pie' && unitOf(column) === unitOf(first))] : [];
}

/** The first column that tells the rows apart, or else the first two together. */
function chooseNames(labels: readonly Column[]): Column[] {
  const distinct = labels.find(({ cells }) => new Set(cells.map(({ text }) => text)).size === cells.length);
  return distinct ? [distinct] : labels.slice(0, 2);
}

function decimalsOf(cells: readonly Cell[], scale: number): number {
  const sizes = cells.flatMap((cell) => (cell.type === 'number' ? Math.abs(cell.value * scale) : []));
  if (sizes.some((size) => size >= 10_000)) return 0;
  return Math.min(4, Math.max(...cells.map(({ text }) => /\.(\d+)/.exec(text)?.[1]?.length ?? 0)));
}

/** `known` holds the cells whose values are more exact than their text. */
export function drawChart(order: ChartOrder, known: readonly Cell[][], { maySort }: { maySort: boolean }): Chart {
  const { kind, title, table } = order;
  const refuse = (why: string): never => {
    throw new OctavoError('invalid_input', `The chart "${title}" cannot be drawn: ${why}.`);
  };
  const all = columnsOf(table, known);
  const count = all[0]?.cells.length ?? 0;
  if (count === 0) refuse('its table has no rows');
  if (count > mostCategories[kind])
    refuse(`${count} rows are too many for a ${kind} chart. Group them, or keep the top ${mostCategories[kind]}`);
  const isLabel = (column: Column) =>
    !isNumeric(column) || nameSuggests('id', column.title) || nameSuggests('period', column.title);
  const texts = all.filter((column) => isLabel(column) && !nameSuggests('id', column.title));
  const names = chooseNames(texts.length > 0 ? texts : all.slice(0, 1));
  const figures = all.filter((column) => !isLabel(column) && !names.includes(column));
  const chosen = chooseSeries(order, figures);
  const [first] = chosen;
  if (!first) return refuse('its table needs a column of names and a column of numbers');

  const categories = first.cells.map((_, row) => names.map(({ cells }) => cells[row]?.text || '–').join(' · '));
  const series = chosen.map(({ title: name, cells }) => ({
    name,
    values: cells.map((cell, row) =>
      cell.type === 'number'
        ? cell.value
        : refuse(`"${name}" has no number for ${categories[row]}. Leave that row out`),
    ),
  }));
  const rows = [...categories.keys()];
  const values = series[0]?.values ?? [];
  const hasOrder = categories.every((name) => /\d/.test(name) || periodPosition(name) !== null);
  const rises = values.every((value, at) => value >= (values[at - 1] ?? value));
  if (maySort && (kind === 'bar' || kind === 'pie') && !hasOrder && !rises)
    rows.sort((a, b) => (values[b] ?? 0) - (values[a] ?? 0));
  const unit = unitOf(first);
  const percent = unit === '%';
  const measure = chosen.length === 1 ? first.title : '';
  return {
    type: 'chart',
    kind,
    title,
    categories: rows.flatMap((row) => categories[row] ?? []),
    series: series.map(({ name, values }) => ({ name, values: rows.flatMap((row) => values[row] ?? []) })),
    categoryAxis: names.map((column) => column.title).join(' · '),
    valueAxis: !unit || percent || /[(（]/.test(measure) ? measure : measure ? `${measure} (${unit})` : unit,
    format: {
      decimals: decimalsOf(
        chosen.flatMap(({ cells }) => cells),
        percent ? 100 : 1,
      ),
      ...(percent && { percent }),
    },
  };
}
