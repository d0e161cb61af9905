import { z } from 'zod';
import { defineAgentTool } from './define-agent-tool';
import { findTable } from './find-table';
import { linesThatFit } from './reading/fit';
import { rowLine } from './reading/read-lines';

export const queryTableTool = defineAgentTool({
  name: 'query_table',
  description: 'Get the rows of a sheet.',
  isReadOnly: true,
  input: z.object({ table: z.string(), sheet: z.string().optional() }),
  async run(args, context) {
    const table = await findTable(context, args.table, args.sheet);
    const name = `table${context.tables.size + 1}`;
    const rows = linesThatFit(table.rows, context.room / 2, ({ cells }) => rowLine(cells.map(({ text }) => text)));
    const source = [rowLine(table.columns), ...rows].join('\n');
    return { text: `${name}: ${rows.length} of ${table.rows.length} rows\n${source}`, source, table: { name, table } };
  },
});
