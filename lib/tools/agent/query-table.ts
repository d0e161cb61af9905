import { z } from 'zod';
import type { Row, Table } from '@/lib/tables/table';
import type { AgentContext, Outcome } from './agent-tool';
import { defineAgentTool } from './define-agent-tool';
import { findTable } from './find-table';
import { readerNotices, warnOfSheet } from './query/caveats';
import { splitEntries } from './query/items';
import { join } from './query/join';
import { namesOf } from './query/names';
import { holds, refuse } from './query/node';
import { present } from './query/present';
import { runQuery } from './query/run-query';
import { startRemarks } from './query/scope';
import { type Frame, frameOf, pick } from './query/series';
import { spanOf } from './query/show-rows';

const list = z.array(z.string()).optional();

const input = z.object({
  table: z.string().describe('File name, or table1…'),
  sheet: z.string().optional(),
  join: z.string().optional().describe('File or sheet to look columns up in'),
  join_on: list.describe('Key, or Key = Other'),
  derive: list.describe('Total = [Price]*[Qty]'),
  where: z.string().optional().describe('[City] contains "X" and [Date] >= "2025-03" and [Note] is blank'),
  group_by: list.describe('Column, or month([Date])'),
  select: list.describe(
    'Column, or Name = sum([Total]); also avg min max median count count_distinct share growth rank',
  ),
  sort: list.describe('Total desc'),
  limit: z.number().int().min(1).optional(),
});

function nextName({ tables }: AgentContext): string {
  let count = 1;
  while (tables.has(`table${count}`)) count++;
  return `table${count}`;
}

/** A total may be told with the period that its rows cover, though the result shows no date. */
function periodsOf({ columns, rows }: Frame, matched: readonly Row[]): string[] {
  const kept = new Set(matched);
  const places = rows.flatMap((row, at) => (kept.has(row) ? at : []));
  return columns.flatMap((column) =>
    column.shape.type === 'date' && column.origin === 'sheet' && places.length > 0 ? spanOf(pick(column, places)) : [],
  );
}

async function run(query: z.infer<typeof input>, context: AgentContext): Promise<Outcome> {
  const table = await findTable(context, query.table, query.sheet);
  if (query.join_on && query.join_on.length > 0 && !query.join) refuse('join_on needs join, the table to look in.');
  const other = query.join ? await findTable(context, query.join) : undefined;
  const remarks = startRemarks(context.language, table.filename);
  const own = frameOf(table);
  const keys = splitEntries(
    query.join_on?.flatMap((entry) => entry.split(/ and (?=.*=)/i)),
    { names: namesOf(own.columns) },
  );
  const frame = other ? join(own, other, keys, remarks) : own;
  const { used, ...result } = runQuery(frame, query, remarks);

  const isUsed = (name: string) =>
    used.some((node) => holds(node, (each) => each.type === 'column' && each.name === name));
  const isResult = (each: Table) => context.tables.get(each.filename) === each;
  const usedColumns = frame.columns.filter(({ name }) => isUsed(name));
  if (!isResult(table)) warnOfSheet(table, result, usedColumns, remarks);
  const outcome = present(nextName(context), table, result, remarks, context.room);
  // A result's own notices say more exactly what became of these rows.
  const said = new Set([...remarks.notices.values()].map(({ code }) => code));
  const general = [
    ...readerNotices(table).filter(({ code }) => !said.has(code)),
    ...(other ? readerNotices(other) : []),
  ];
  const source = [outcome.source, ...periodsOf({ ...frame, columns: usedColumns }, result.matched)].join('\n');
  return { ...outcome, source, notices: [...general, ...remarks.notices.values()] };
}

export const queryTableTool = defineAgentTool({
  name: 'query_table',
  description: 'Filter, total and sort a sheet, with Excel formulas. Keeps the result as a table.',
  isReadOnly: true,
  input,
  run,
});
