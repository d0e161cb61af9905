import { anyPhrase } from '@/lib/core/text';
import type { Figure } from './find-figures';
import { clauseAround } from './misuse';

interface Row {
  /** The cells that are words, which say whose row it is. */
  names: string[];
  /** The columns that hold a figure. */
  filled: Set<number>;
}

/** Where in a source's table a figure stands. */
export interface Place {
  table: readonly Row[];
  row: Row;
  column: number;
}

/** The place of each figure that stands in a table: a run of lines with as many cells. `figures` are in the text's order. */
export function placesOf(text: string, figures: readonly Figure[]): Map<Figure, Place> {
  const places = new Map<Figure, Place>();
  let [table, width, start, next]: [Row[], number, number, number] = [[], 0, 0, 0];
  for (const line of text.split('\n')) {
    const cells = line.split(' | ');
    if (cells.length !== width) [table, width] = [[], cells.length];
    const names = cells.map((cell) => cell.replace(/^\| | \|$/g, '').trim());
    const row = { names: names.filter((name) => /^\p{L}.{1,40}$/u.test(name)), filled: new Set<number>() };
    table.push(row);
    for (let figure = figures[next]; figure && figure.index < start + line.length; figure = figures[++next]) {
      const column = line.slice(0, figure.index - start).split(' | ').length - 1;
      row.filled.add(column);
      if (width > 1) places.set(figure, { table, row, column });
    }
    start += line.length + 1;
  }
  return places;
}

/** Such a clause may name one row and give another's figure. */
const compares =
  /\b(?:above|below|over|under|than|beats?|trails?|leads?|compared|versus|vs|after|behind|ahead|unlike|except|besides|its?|their|his|her)\b|(?<![占同环])比|[高低多少次]于|超过|[其他她除]/i;

/** Whether the words round a figure name another row of its table better than they name its own. */
export function namesOtherRow(
  { table, row, column }: Place,
  figure: Figure,
  sentence: string,
  setting: string,
): boolean {
  const rivals = table.filter((other) => other !== row && other.filled.has(column));
  const pattern = anyPhrase(rivals.flatMap(({ names }) => names.filter((name) => sentence.includes(name))));
  const clause = clauseAround(figure, sentence, pattern);
  if (compares.test(clause.replace(pattern, ''))) return false;
  const named = new Set(clause.match(pattern));
  const around = `${sentence} ${setting}`.toLowerCase();
  const own = new Set(row.names.filter((name) => around.includes(name.toLowerCase()))).size;
  return rivals.some(({ names }) => new Set(names.filter((name) => named.has(name))).size > own);
}
