import type { Notice } from '@/lib/core/notice';
import type { Row } from '../table';
import { cellAt, columnLetter, filledColumns, isFilled, type Merge } from './grid';
import { listSome, quote } from './wording';

export interface Column {
  /** Its place in the sheet, from 0. */
  index: number;
  letter: string;
  name: string;
}

/** Every column with a heading or a value, each under a name of its own. */
export function nameColumns(
  tiers: readonly Row[],
  above: readonly Row[],
  body: readonly Row[],
  merges: readonly Merge[],
): { columns: Column[]; notices: Notice[] } {
  const used = new Set(tiers.flatMap(filledColumns));
  for (const { cells } of body) {
    for (let index = 0; index < cells.length; index++) if (cells[index]?.type !== 'blank') used.add(index);
  }
  const inHeader = merges.filter(({ top, bottom }) => tiers.some(({ number }) => top <= number && number <= bottom));
  // A heading that is merged down into the header starts above it.
  const head = [...above.filter(({ number }) => inHeader.some(({ top }) => top === number)), ...tiers];
  const headed = [...used]
    .sort((a, b) => a - b)
    .map((index) => ({ index, heading: headingOf(index, tiers, head, inHeader) }));

  const headings = new Set(headed.map(({ heading }) => heading));
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  const renamed: string[] = [];
  const columns = headed.map(({ index, heading }) => {
    const letter = columnLetter(index);
    const base = heading || `Column ${letter}`;
    let name = base;
    let copy = copies.get(base) ?? 2;
    while (taken.has(name) || (name !== heading && headings.has(name))) name = `${base} (${copy++})`;
    copies.set(base, copy);
    taken.add(name);
    if (name !== heading) renamed.push(`${letter} is called ${quote(name)}`);
    return { index, letter, name };
  });
  if (renamed.length === 0) return { columns, notices: [] };
  const message = `Some headings are blank or repeated, so column ${listSome(renamed)}.`;
  return { columns, notices: [{ code: 'renamed_columns', message }] };
}

function headingOf(column: number, tiers: readonly Row[], head: readonly Row[], merges: readonly Merge[]): string {
  const parts = tiers.map((tier, level) => {
    const merge = merges.find(
      ({ top, bottom, left, right }) =>
        top <= tier.number && tier.number <= bottom && left <= column && column <= right,
    );
    if (merge) return cellAt(head.find(({ number }) => number === merge.top) ?? tier, merge.left).text;
    const isUnmergedGroup = merges.length === 0 && tiers.slice(level + 1).some((row) => isFilled(cellAt(row, column)));
    return cellAt(tier, isUnmergedGroup ? groupStart(column, tiers, level) : column).text;
  });
  return [...new Set(parts)]
    .join(' ')
    .replace(/(?<=[\u3400-\u9fff])\n(?=[\u3400-\u9fff])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Without merges, a group's name stands over its first column and reaches right until a higher name begins. */
function groupStart(column: number, tiers: readonly Row[], level: number): number {
  const isNamedIn = (rows: readonly Row[], at: number) => rows.some((row) => isFilled(cellAt(row, at)));
  let start = column;
  while (start > 0 && !isNamedIn(tiers.slice(0, level + 1), start)) start--;
  return isNamedIn(tiers.slice(level + 1), start) ? start : column;
}
