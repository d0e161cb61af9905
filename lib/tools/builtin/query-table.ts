import { z } from 'zod';
import { queryResultSchema, querySchema } from '@/lib/tables/query';
import { runQuery } from '@/lib/tables/run-query';
import { defineTool } from '../tool';

export const queryTableTool = defineTool({
  name: 'query_table',
  action: 'query',
  purpose: 'filters, groups and totals every row by code',
  usesModel: false,
  stored: true,
  input: z.object({ file_id: z.string(), queries: z.array(querySchema) }),
  output: z.array(queryResultSchema),
  run: async ({ file_id, queries }, context) => queries.map((query) => runQuery(context.sheet(file_id), query)),
});
