import pLimit from 'p-limit';
import type { Language } from '@/lib/core/language';
import { keyOf } from '@/lib/system/digest';
import type { Cell, Row, Table } from '@/lib/tables/table';
import { defineTool, inMemory } from '../tool';
import { rowText } from './row-text';

/** The table with further columns, which are blank for a row that `valuesOf` gives nothing for. */
export function withColumns(
  table: Table,
  headings: readonly string[],
  valuesOf: (row: Row) => readonly string[] = () => [],
): Table {
  if (headings.length === 0) return table;
  const cellOf = (text = ''): Cell => (text ? { type: 'text', text } : { type: 'blank', text: '' });
  return {
    ...table,
    columns: [...table.columns, ...headings],
    letters: [...table.letters, ...headings.map(() => '')],
    rows: table.rows.map((row) => ({
      ...row,
      cells: [...row.cells, ...headings.map((_, at) => cellOf(valuesOf(row)[at]))],
    })),
  };
}

export const lookUpRowsTool = defineTool({
  name: 'look_up_rows',
  action: 'look_up_rows',
  purpose: 'has the model look each row’s missing values up with the MCP servers’ tools',
  usesModel: true,
  stored: false,
  isLong: true,
  input: inMemory<{ table: Table; wanted: string[]; retries: number; language: Language }>(),
  output: inMemory<Table>(),
  async run({ table, wanted, retries, language }, { batch, signal }) {
    const rows = table.rows.filter(({ hidden }) => !hidden);
    const cost = {
      en: `${wanted.join(', ')} will be looked up for each row, so the rows’ values go to the model and the MCP server. ${rows.length} rows take about ${2 * rows.length} model calls.`,
      zh: `将为每一行查询${wanted.join('、')}，各行数据会发送给模型和 MCP 服务。${rows.length} 行约需 ${2 * rows.length} 次模型调用。`,
    }[language];
    batch.notify({ code: 'look_up', message: cost });
    await batch.announce('notice', cost);

    const found = new Map<Row, string[]>();
    const failures: unknown[] = [];
    // A retry asks again only for the rows that lacked something.
    async function lookUp(each: Row): Promise<void> {
      const row = rowText(each, table);
      for (let retry = 0; retry <= retries && failures.length === 0 && !found.get(each)?.every(Boolean); retry++) {
        found.set(each, await batch.lookUp({ key: keyOf(JSON.stringify([row, wanted, retry])), row, wanted }, signal));
      }
    }
    await pLimit(batch.writers).map(rows, (row) => lookUp(row).catch((error: unknown) => void failures.push(error)));
    if (failures.length > 0) throw failures[0];

    const lacking = rows.flatMap((row) => (found.get(row)?.every(Boolean) ? [] : row.number));
    const listed = lacking.slice(0, 20).join(', ') + (lacking.length > 20 ? ' …' : '');
    const message = {
      en: `The look-up did not find everything for these rows: ${listed}.`,
      zh: `以下各行未能查到全部内容：${listed}。`,
    };
    if (lacking.length > 0) batch.notify({ code: 'not_found', message: message[language] });
    return withColumns(table, wanted, (row) => found.get(row) ?? []);
  },
});
