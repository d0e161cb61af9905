import type { Notice } from '@/lib/core/notice';
import type { Block, Chart, Table } from '@/lib/documents/tree';
import type { Cell } from '@/lib/tables/table';

/** A chart that waits to be drawn, since its table may hold formulas that have no results yet. */
export interface ChartOrder extends Pick<Chart, 'kind' | 'title'> {
  type: 'order';
  table: Table;
  /** The words in which the model may have named columns. */
  columns: string;
}

export type Part = Block | ChartOrder;

/** A model's Markdown, with what it asked code to place. */
export interface Draft {
  parts: Part[];
  /** For a table that code placed, the cells of the rows that it copied. Any rows after those are the model's. */
  copied: Map<Table, Cell[][]>;
  notices: Notice[];
}
