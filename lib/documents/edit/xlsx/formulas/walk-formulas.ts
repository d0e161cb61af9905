import { formatRange, type Range } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { countBelow, countWithin, limits, spanOf, within } from '../book/area';
import { type Book, type Cell, eachCell, type Formula, type Sheet } from '../book/book';
import type { Region, Resolver } from './resolver';

export interface Located {
  sheet: Sheet;
  row: number;
  column: number;
  cell: Cell;
  formula: Formula;
}

/** Whether anything that a formula reads was written, and whether that gave it another value. */
export const [untouched, reached, changed] = [0, 1, 2];

interface Node {
  formula?: Located;
  region?: Region;
  level: number;
  isOpen?: boolean;
  isDone?: boolean;
  isCircular?: boolean;
}

export function formulasOf(sheet: Sheet): Located[] {
  const found: Located[] = [];
  eachCell(sheet, (cell, row, column) => {
    if (cell.formula) found.push({ sheet, row, column, cell, formula: cell.formula });
  });
  return found;
}

/** The sorted rows of some cells, by column. */
export function indexByColumn(places: readonly { row: number; column: number }[]): Map<number, number[]> {
  const index = new Map<number, number[]>();
  for (const { row, column } of places) {
    if (!index.has(column)) index.set(column, []);
    index.get(column)?.push(row);
  }
  for (const rows of index.values()) rows.sort((a, b) => a - b);
  return index;
}

export function indexHas(index: ReadonlyMap<number, number[]> | undefined, area: Range): boolean {
  for (const [column, rows] of index ?? []) {
    if (within(spanOf(area, 'column'), column) && countWithin(rows, spanOf(area, 'row')) > 0) return true;
  }
  return false;
}

export interface Walk {
  isWritten: (region: Region) => boolean;
  /** Is given the level of what the formula reads, and gives its own. */
  visit: (formula: Located, level: number, watched: readonly Sheet[]) => number;
  onCircle: (formula: Located) => void;
}

/** Visits each formula after those that it reads, with a stack of its own, as a chain can be a million long. */
export function walkFormulas(book: Book, resolver: Resolver, { isWritten, visit, onCircle }: Walk): void {
  const keyOf = (row: number, column: number) => (column - 1) * (limits.row + 1) + row;
  const sheets = new Map(
    book.sheets.map((sheet) => {
      const formulas = formulasOf(sheet);
      const nodes = new Map(
        formulas.map((formula): [number, Node] => [keyOf(formula.row, formula.column), { formula, level: untouched }]),
      );
      return [sheet, { nodes, index: indexByColumn(formulas), ranges: new Map<string, Node>() }];
    }),
  );

  function formulasIn({ sheet, top, left, bottom, right }: Region): Node[] {
    const found: Node[] = [];
    for (const [column, rows] of sheets.get(sheet)?.index ?? []) {
      if (column < left || column > right) continue;
      for (const row of rows.slice(countBelow(rows, top), countBelow(rows, bottom + 1))) {
        const node = sheets.get(sheet)?.nodes.get(keyOf(row, column));
        if (node) found.push(node);
      }
    }
    return found;
  }

  /** Many formulas may read one long range, which is then looked through once. */
  function nodesOf(region: Region): Node[] {
    if (region.bottom - region.top < 20) return formulasIn(region);
    const ranges = sheets.get(region.sheet)?.ranges;
    const node = ranges?.get(formatRange(region)) ?? { region, level: untouched };
    ranges?.set(formatRange(region), node);
    return [node];
  }

  function open(node: Node) {
    node.isOpen = true;
    if (!node.formula) return { node, inputs: node.region ? formulasIn(node.region) : [], watched: [] };
    const { regions, watched } = resolver.readsOf(tokenize(node.formula.formula.text), node.formula);
    if (regions.some(isWritten)) node.level = changed;
    return { node, inputs: regions.flatMap(nodesOf), watched };
  }

  for (const { nodes } of sheets.values()) {
    for (const start of nodes.values()) {
      const stack = start.isDone ? [] : [open(start)];
      for (let top = stack.at(-1); top; top = stack.at(-1)) {
        const { node, inputs, watched } = top;
        const input = inputs.at(-1);
        if (input && !input.isOpen) stack.push(open(input));
        else if (input) {
          if (!input.isDone) input.isCircular = true;
          node.level = Math.max(node.level, input.level);
          inputs.pop();
        } else {
          if (node.formula) node.level = visit(node.formula, node.level, watched);
          stack.pop();
          node.isDone = true;
          const culprit = node.isCircular && node.level > untouched && (node.formula ?? stack.at(-1)?.node.formula);
          if (culprit) onCircle(culprit);
        }
      }
    }
  }
}
