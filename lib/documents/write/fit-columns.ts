import { LineBreaker } from 'linebreak';
import { displayWidth } from '@/lib/core/display-width';
import { sum } from '@/lib/core/sum';
import type { Table } from '../tree';

type Measure = (text: string, bold: boolean) => number;

interface Needs {
  /** The longest word: any narrower, and a number would be cut in two. */
  least: number;
  /** The longest line. */
  most: number;
}

/** In ems. A longer word, such as a web address, is cut rather than shrink the whole table. */
const longestWord = 16;
/** In ems. Chinese may break anywhere, but smaller type reads better than one character to a line. */
const narrowestText = 6;

/** Both include the cell's padding, which `measure` adds. A cell that spans columns asks nothing of any one of them. */
function columnNeeds(table: Table, measure: Measure): Needs[] {
  const rows = rowsOf(table);
  const spanning = spanningCells(table);
  const labels = labelColumns(table);
  return table.columns.map((_, at) => {
    const needs = { least: measure('00', false), most: measure('00', false) };
    for (const [index, row] of rows.entries()) {
      const cell = row[at] ?? '';
      if (spanning.has(`${index} ${at}`)) continue;
      const isHeader = index === 0 && !table.look;
      const bold = isHeader || row === table.total || labels.includes(at);
      const widest = cell.split('\n').reduce((most, line) => Math.max(most, measure(line, bold)), 0);
      needs.most = Math.max(needs.most, widest);
      if (widest <= needs.least) continue;
      // Short values, such as dates and names, read badly on two lines.
      const whole = cell.length <= 4 || (!isHeader && /^[^\s]{0,2}[\d,./:-]+[^\s]{0,2}$/.test(cell));
      const words = whole ? [cell] : [...new LineBreaker(cell)].map(({ substring }) => substring.trim());
      for (const word of words) needs.least = Math.max(needs.least, Math.min(longestWord, measure(word, bold)));
    }
    return { least: Math.min(needs.least, needs.most), most: needs.most };
  });
}

/** Row 0 is that of the titles, as `spans` counts. */
export function rowsOf(table: Table): string[][] {
  return [table.columns.map(({ title }) => title), ...table.rows, ...(table.total ? [table.total] : [])];
}

function spanningCells({ spans = [] }: Table): Set<string> {
  return new Set(spans.filter(({ count }) => count > 1).map(({ row, column }) => `${row} ${column}`));
}

/** In a table with no header, the columns that only name the cell beside them: 时间, Owner. */
export function labelColumns(table: Table): number[] {
  if (!table.look || table.columns.length % 2 === 1) return [];
  const rows = rowsOf(table);
  const spanning = spanningCells(table);
  const isLabel = (text = '') => displayWidth(text) <= 20 && !/^\P{L}|[:：].|[_\n]|[签盖][字名章]/u.test(text);
  const even = table.columns.flatMap((_, at) => (at % 2 === 0 ? [at] : []));
  const holdsLabels = (at: number) => rows.every((row, index) => spanning.has(`${index} ${at}`) || isLabel(row[at]));
  return even.every(holdsLabels) && rows.some(([first]) => first) ? even : [];
}

/** Labels stay close to their values, and text that is merely set side by side gets equal parts. */
function spreadSpare(table: Table, needs: readonly Needs[], width: number): number[] {
  const labels = labelColumns(table);
  const spare = width - sum(needs.map((need) => need.most));
  if (labels.length > 0) {
    const air = Math.min(1, spare / needs.length);
    return needs.map(({ most }, at) => most + (labels.includes(at) ? air : spare / labels.length - air));
  }
  // With no rules, an empty column is only a gap.
  const rows = rowsOf(table);
  const gaps = needs.map(({ most }, at) => (table.look === 'bare' && rows.every((row) => !row[at]) ? most : 0));
  const part = (width - sum(gaps)) / gaps.filter((gap) => gap === 0).length;
  const isEven = table.look && needs.every(({ most }) => most <= part);
  return needs.map(({ most }, at) => (isEven ? gaps[at] || part : most + spare / needs.length));
}

/** Shares out the width: short columns get all that they need, and the long ones wrap. */
function columnWidths(table: Table, needs: readonly Needs[], width: number): number[] {
  if (sum(needs.map((need) => need.most)) <= width) return spreadSpare(table, needs, width);
  const wordsFit = sum(needs.map((need) => need.least)) <= width;
  const at = (level: number) =>
    needs.map(({ least, most }) =>
      wordsFit ? Math.min(most, Math.max(least, level * most ** 0.35)) : Math.min(least, level),
    );
  let [low, high] = [0, width];
  for (let round = 0; round < 40; round++) {
    const level = (low + high) / 2;
    if (sum(at(level)) > width) high = level;
    else low = level;
  }
  return at(low);
}

/** In ems, with their padding: any narrower, and a column's words or figures are cut. */
export function leastWidths(table: Table, ems: Measure): number[] {
  return columnNeeds(table, (text, bold) => ems(text, bold) + 2 * paddingOf(table)).map(({ least }) => least);
}

function paddingOf({ columns }: Table): number {
  return columns.length > 6 ? 0.45 : 0.75;
}

/** The largest size, down to `smallest`, at which no word of the table is cut. */
export function fitColumns(
  table: Table,
  { width, size, smallest }: { width: number; size: number; smallest: number },
  ems: Measure,
): { size: number; padding: number; widths: number[]; cutsWords: boolean } {
  const padding = paddingOf(table);
  const needs = columnNeeds(table, (text, bold) => ems(text, bold) + 2 * padding);
  const sizeFor = (widths: number[]) => Math.floor((2 * width) / sum(widths)) / 2;
  const fitting = sizeFor(needs.map((need) => need.least));
  const roomy = sizeFor(needs.map(({ least, most }) => Math.max(least, Math.min(most, narrowestText))));
  const chosen = Math.max(Math.min(size, smallest), Math.min(size, roomy));
  const widths = columnWidths(table, needs, width / chosen).map((column) => column * chosen);
  return { size: chosen, padding: padding * chosen, widths, cutsWords: fitting < chosen };
}
